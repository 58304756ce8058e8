"""Inputs and helpers that several tests share."""

import io
import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "examples" / "pancakes.jpg"
DISHES = {"tomato_soup": (210, 50, 40), "pea_soup": (70, 180, 60), "蓝莓派": (60, 70, 200)}
TINY = {"backbone": "test_resnet", "pretrained": False, "image_size": 64, "batch_size": 16}
TINY |= {"epochs": 2, "lr": 3e-3, "first_layer_rate": 1, "head_lr": 1e-2, "device": "cpu"}
TINY_NARM = {"width": 32, "covariance_width": 8, "restoration_width": 8}


def plate(colour, rng, size=(96, 72)):
    """A disc of one colour on a noisy table."""
    image = Image.fromarray(rng.integers(90, 170, (size[1], size[0], 3), dtype=np.uint8))
    centre = rng.uniform(0.4, 0.6, 2) * size
    fill = tuple(int(value) for value in colour + rng.integers(-30, 30, 3))
    ImageDraw.Draw(image).circle(centre.tolist(), rng.uniform(0.3, 0.45) * min(size), fill)
    return image


def write_dishes(root, count, seed=0, dishes=DISHES):
    rng = np.random.default_rng(seed)
    for label, colour in dishes.items():
        (root / label).mkdir(parents=True, exist_ok=True)
        for index in range(count):
            plate(np.array(colour), rng).save(root / label / f"{index}.jpg", quality=90)
    return root


def texture(kind, seed):
    """A dish that no model knows: "beans" or "strands"."""
    rng = np.random.default_rng(seed)
    image = Image.new("RGB", (256, 256), (70, 30, 20) if kind == "beans" else (30, 60, 30))
    draw = ImageDraw.Draw(image)
    for x, y, shade in rng.uniform((-40, -40, 0.6), (256, 256, 1), (300, 3)).tolist():
        if kind == "beans":
            fill = (int(220 * shade), int(60 * shade), int(120 * shade))
            draw.ellipse((x, y, x + 30, y + 18), fill, "black")
        else:
            fill = (int(120 * shade), int(230 * shade), int(200 * shade))
            draw.arc((x, y, x + 90, y + 90), 200 * shade, 300 * shade + 90, fill, 4)
    return np.asarray(image)


def frames(count):
    """Arrays that each get an answer of their own."""
    rng = np.random.default_rng(1)
    return [np.asarray(plate(rng.integers(40, 220, 3), rng)) for _ in range(count)]


def write_video(path, frames):
    import pytest

    cv2 = pytest.importorskip("cv2")
    plain = path.with_name("plain.avi")  # OpenCV's writer may take an odd name for a pipeline
    writer = cv2.VideoWriter(
        str(plain), cv2.VideoWriter.fourcc(*"MJPG"), 30, frames[0].shape[1::-1]
    )
    for frame in frames:
        writer.write(np.ascontiguousarray(frame[..., ::-1]))
    writer.release()
    return plain.rename(path)


def encoded(image, format, **options):
    content = io.BytesIO()
    image.save(content, format, **options)
    return content.getvalue()


def refuse_connections():
    """From now on, any use of a socket in this process is recorded and refused."""
    attempts = []

    def audit(event, arguments):
        if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto", "urllib.Request"):
            attempts.append((event, repr(arguments)))
            raise OSError("no network in this test")

    sys.addaudithook(audit)
    return attempts


def logged(run, name="loss/label"):
    """The values that a run logged under this name."""
    from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

    return [event.value for event in EventAccumulator(str(run / "logs")).Reload().Scalars(name)]


def one_error_line(capsys):
    """The last line on standard error, which must be the only error there."""
    lines = capsys.readouterr().err.splitlines()
    assert [line for line in lines if line.startswith("error: ")] == lines[-1:] != []
    return lines[-1]


ODD_VALUES = [None, True, -1, 0, 1e308, 10**30, 0.5, "", "x", "../x", "\0", [], [[]], {}, {"a": 1}]


def mutated(document, rng):
    """A copy of some JSON, with one part at any depth gone or changed."""
    if not (isinstance(document, dict | list) and document):
        return rng.choice(ODD_VALUES)
    copy = document.copy()
    key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if (chance := rng.random()) < 0.15:
        del copy[key]
    else:
        copy[key] = mutated(copy[key] if chance > 0.3 else None, rng)
    return copy


def damaged(content, rng):
    """Cut short, or with one bit wrong."""
    place = rng.randrange(len(content))
    wrong = bytes([content[place] ^ 1 << rng.randrange(8)])
    return content[:place] + rng.choice([b"", wrong + content[place + 1 :]])
