import numpy as np

from foodedge.inference.detector import iou, non_max_suppression


def test_suppression_is_greedy():
    """The second box goes, so it cannot take the third with it."""
    boxes = np.array([[2, 0, 12, 10], [0, 0, 10, 10], [5, 0, 15, 10], [20, 0, 30, 10]], "f4")
    assert iou(boxes[:1], boxes)[0].tolist() == np.float32([1, 8 / 12, 7 / 13, 0]).tolist()
    assert non_max_suppression(boxes, np.float32([0.8, 0.9, 0.5, 0.7])).tolist() == [1, 3, 2]
    assert non_max_suppression(boxes[:0], np.float32([])).tolist() == []
