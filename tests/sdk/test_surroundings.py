"""Forked workers, a home that cannot be written, and little memory."""

import io
import struct
import zlib
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from PIL import Image

from foodedge.cli import main, predict
from samples import EXAMPLE, encoded, one_error_line

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("backend", ["openvino", "onnxruntime"])
def test_a_forked_worker_uses_its_parents_recognizer_or_its_own(python, backend):
    printed = python(f"""
import os, signal, sys, foodedge, samples

def used(recognizer):
    answers = [recognizer.predict(samples.EXAMPLE), *recognizer.predict_many([samples.EXAMPLE] * 9)]
    assert {{answer.label for answer in answers}} == {{"pancakes"}}
    return recognizer

kept, closed = (used(foodedge.Recognizer("nano", backend="{backend}")) for _ in range(2))
closed.close()
for inherits in (True, False):
    if not os.fork():
        signal.alarm(30)  # a hang fails
        used(kept if inherits else foodedge.Recognizer("nano", backend="{backend}")).close()
        sys.exit()
    print(os.wait()[1], flush=True)
used(kept)
""")
    assert printed.split() == ["0", "0"]


@pytest.mark.parametrize(
    "home",
    [
        "os.environ['HOME'] = os.devnull",  # not even root can write below it
        "os.environ.pop('HOME', None); pwd.getpwuid = {}.__getitem__",  # a user with no account
    ],
)
def test_it_needs_no_home_and_no_network(python, home):
    printed = python(f"""
import os, pwd, samples
{home}
del os.environ["FOODEDGE_CACHE"]
os.environ.pop("XDG_CACHE_HOME", None)
attempts = samples.refuse_connections()
import foodedge
print(foodedge.Recognizer("nano").predict(samples.EXAMPLE).label, attempts)
""")
    assert printed.strip() == "pancakes []"


def claiming(format, side):
    """A small file whose header says that it is this wide and high."""
    data = bytearray(encoded(Image.new("RGB", (77, 77)), format))
    if format == "JPEG":
        return data.replace(struct.pack(">HH", 77, 77), struct.pack(">HH", side, side), 1)
    if format == "TIFF":
        return data.replace(struct.pack("<II", 1, 77), struct.pack("<II", 1, side))
    offset, layout = {"PNG": (16, ">II"), "BMP": (18, "<II"), "GIF": (6, "<HH")}[format]
    struct.pack_into(layout, data, offset, side, side)
    if format == "PNG":
        struct.pack_into(">I", data, 29, zlib.crc32(data[12:29]))
    return data


def capped(python, megabytes, code):
    return python(f"""
import os, resource, warnings, numpy, pillow_heif
from foodedge import ImageError
from foodedge.imaging.images import Preprocessing
warnings.filterwarnings("error", module="PIL")
prepare = Preprocessing(224).resized
used = int(open("/proc/self/statm").read().split()[0]) * os.sysconf("SC_PAGE_SIZE")
resource.setrlimit(resource.RLIMIT_AS, [used + {megabytes} * 10**6] * 2)
{code}
""")


def test_giants_and_videos_are_refused_by_their_headers(python, tmp_path):
    formats = ("JPEG", "PNG", "TIFF", "BMP", "GIF")
    contents = [*(claiming(format, 30_000) for format in formats), b"\0\0\0\x18ftypmp42"]
    paths = [str(tmp_path / f"{index}.jpg") for index in range(len(contents))]
    for path, content in zip(paths, contents, strict=True):
        with io.FileIO(path, "w") as file:
            file.write(content)
            file.truncate(3 * 10**9)  # sparse
    code = f"""
for source in [numpy.broadcast_to(numpy.uint8(0), (30_000, 30_000, 3)), *{paths}]:
    try:
        prepare(source)
    except ImageError as error:
        print(error)
"""
    *giants, video = capped(python, 100, code).splitlines()
    assert ["over 256 megapixels" in line for line in giants] == [True] * 6
    assert "it is not a JPEG" in video


@pytest.mark.parametrize(("format", "megabytes"), [("JPEG", 100), ("PNG", 400), ("TIFF", 400)])
def test_200_megapixels_fit_in_proportionate_memory(python, tmp_path, format, megabytes):
    path = tmp_path / "large"
    Image.new("L", (16320, 12240), 90).save(path, format, compress_level=1, compression="packbits")
    assert capped(python, megabytes, f"print(prepare({str(path)!r}).mean())").strip() == "90.0"


@pytest.mark.parametrize(
    ("source", "step"),
    [
        ("numpy.broadcast_to(numpy.uint8([1, 2, 3]), (9000, 9000, 3))", "prepare"),
        ("numpy.broadcast_to(numpy.uint8([1, 2, 3]), (9000, 9000, 3))", "snapshot"),
        ("numpy.ones((400, 80_000, 3), 'u1')", "lambda image: load_small(image, 200)"),
    ],
)
def test_running_out_of_memory_is_an_image_error(python, source, step):
    code = f"""
from foodedge.imaging.images import load_small, snapshot
try:
    ({step})({source})
except ImageError as error:
    print(error)
"""
    assert capped(python, 170, code).endswith("3): there is not enough memory\n")


def test_an_error_that_is_kept_holds_no_pixels(python, tmp_path):
    Image.new("RGB", (5000, 5000)).save(tmp_path / "a.png", compress_level=1)
    code = f"""
kept = []
try:
    Preprocessing(2048).resized({str(tmp_path / "a.png")!r})
except ImageError as error:
    kept.append(error)
print(len(kept), numpy.ones(10**8, "uint8").size)
"""
    assert capped(python, 150, code).split() == ["1", "100000000"]


def test_predict_goes_on_after_a_photo_too_large_for_memory(python, tmp_path):
    (tmp_path / "a.png").write_bytes(claiming("PNG", 15_000))
    (tmp_path / "b.jpg").write_bytes(EXAMPLE.read_bytes())
    printed = python(f"""
import os, resource, sys
from foodedge.cli import main
sys.stderr, command = sys.stdout, ["predict", "--model", "nano"]
main([*command, *[{str(EXAMPLE)!r}] * 4])
used = int(open("/proc/self/statm").read().split()[0]) * os.sysconf("SC_PAGE_SIZE")
resource.setrlimit(resource.RLIMIT_AS, [used + 600 * 10**6] * 2)
print(main([*command, {str(tmp_path)!r}]))
""")
    *_, error, _, answer, status = printed.splitlines()
    assert error == f"error: cannot read {tmp_path / 'a.png'}: there is not enough memory"
    assert (answer.split()[0], status) == ("pancakes", "1")


def test_no_command_ends_in_a_memory_error(monkeypatch, capsys):
    monkeypatch.setattr(predict, "run", lambda arguments: bytearray(2**60))
    assert main(["predict", "a.jpg"]) == 1
    assert one_error_line(capsys) == "error: there is not enough memory"


def test_no_install_on_a_jetson_brings_pips_opencv():
    wanted = [Requirement(line) for line in metadata.requires("foodedge") if "opencv" in line]
    for machine, needed in (("aarch64", False), ("x86_64", True)):
        here = {"platform_machine": machine, "extra": "demo"}
        assert any(each.marker.evaluate(here) for each in wanted) == needed
