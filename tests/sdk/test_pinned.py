"""The shipped models' outputs on the example photo. They change only with the weights."""

import numpy as np
import pytest

from foodedge import Recognizer
from foodedge.inference.detector import iou
from samples import EXAMPLE

# The confidence, and the embedding's largest values by their index.
PINNED = {
    "nano": (0.998, {734: 0.275, 1115: 0.27, 1235: 0.21, 40: 0.206, 625: 0.184, 68: 0.181}),
    "base": (0.987, {242: 0.541, 215: 0.449, 43: -0.137, 60: 0.128, 662: 0.112, 420: -0.109}),
}
BOX = (18, 12, 148, 172)


@pytest.mark.parametrize("model", ["nano", pytest.param("base", marks=pytest.mark.slow)])
def test_the_answer_and_the_embedding(model):
    confidence, largest = PINNED[model]
    recognizer = Recognizer(model)
    answer = recognizer.predict(EXAMPLE)
    assert (answer.label, answer.status, answer.category) == ("pancakes", "recognized", "pancake")
    assert answer.confidence == pytest.approx(confidence, abs=0.03)
    found = recognizer.embed(EXAMPLE)[list(largest)]
    assert found == pytest.approx(list(largest.values()), abs=0.025)  # CPUs round INT8 differently


@pytest.mark.slow
def test_the_box():
    [food] = Recognizer().detect(EXAMPLE)
    assert food.label == "pancakes"
    assert iou(np.float32([food.box]), np.float32([BOX])) > 0.8
