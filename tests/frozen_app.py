"""A user's program, which .ci/run freezes with PyInstaller. Its arguments: a photo, the source."""

import io
import sys
from pathlib import Path

import pillow_heif
from PIL import Image

import foodedge

photo, source = map(Path, sys.argv[1:])
assert sys.frozen
for path in source.rglob("*.*"):
    if path.is_file() and path.suffix not in (".py", ".pyc"):
        assert (Path(foodedge.__file__).parent / path.relative_to(source)).exists(), path

pillow_heif.from_pillow(Image.open(photo)).save(heic := io.BytesIO())
for model, backend in [("base", "auto"), ("nano", "openvino"), ("nano", "onnxruntime")]:
    with foodedge.Recognizer(model, backend=backend) as recognizer:
        for answer in recognizer.predict_many([photo, heic]):
            assert answer.label == "pancakes", answer
            assert answer.nutrition.per_100g.energy_kcal > 0
    print(model, recognizer.backend, answer.label)
