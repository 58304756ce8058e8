"""Ultralytics' yolo26n-cls on OpenVINO INT8. Its weights are random, which costs the same time."""

from collections import deque
from pathlib import Path

from ultralytics import YOLO
from worker import milliseconds, of_kind, spent


def _folder(batch):
    return Path(f"yolo-{batch}_openvino_model")


def export(batch):
    if not _folder(batch).exists():
        options = {"format": "openvino", "int8": True, "imgsz": 224, "batch": batch}
        exported = YOLO("yolo26n-cls.yaml").export(
            **options, data=str(Path("calibration").resolve())
        )
        Path(exported).rename(_folder(batch))


def _open(batch=1):
    model = YOLO(_folder(batch), task="classify")
    options = {"imgsz": 224, "batch": batch, "stream": True, "verbose": False}
    return lambda source: deque(result.probs.top1 for result in model.predict(source, **options))


def predict(kinds):
    call = _open()
    return {kind: milliseconds(call, of_kind(kind)) for kind in kinds}


def first_answer():
    _open()("inputs/512 px JPEG/0.jpg")


def folder(count, batch):
    call = _open(batch)
    call(of_kind("512 px JPEG", batch))
    return spent(call, f"folders/{count}")
