import io
import re
import struct
import sys
from contextlib import suppress

import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageCms, ImageFile, ImageOps

from foodedge import ImageError
from foodedge.imaging import jpegs, resizing
from foodedge.imaging.images import Preprocessing, load_image
from samples import EXAMPLE, encoded

prepare = Preprocessing(64).resized


@pytest.fixture(scope="module")
def photo():
    """Smooth, and different under every turn and mirror."""
    corners = np.uint8([[[250, 30, 30], [30, 220, 40]], [[20, 40, 230], [240, 230, 200]]])
    return Image.fromarray(corners).resize((320, 240), Image.Resampling.BILINEAR)


def distance(first, second):
    return np.abs(first.astype(int) - second).mean()


def test_every_kind_of_input_gives_the_same_pixels(photo, tmp_path):
    path = tmp_path / "宫保 é.dat"
    path.write_bytes(data := encoded(photo, "PNG"))
    array = np.asarray(photo)
    strided = np.repeat(array, 2, axis=1)[:, ::2]
    with path.open("rb") as file:
        kinds = [path, str(path), data, bytearray(data), io.BytesIO(data), file, file, array]
        for source in [
            *kinds,
            strided,
            np.asfortranarray(array),
            np.asarray(photo.convert("RGBA")),
        ]:
            assert np.array_equal(prepare(source), prepare(photo))
    assert np.array_equal(prepare(array[..., ::-1], bgr=True), prepare(photo))
    assert (prepare(photo).shape, prepare(photo).dtype) == ((64, 64, 3), np.uint8)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
def test_orientation_is_applied_once(photo, format, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    wanted = prepare(
        ImageOps.exif_transpose(Image.open(io.BytesIO(encoded(photo, "PNG", exif=exif))))
    )
    data = encoded(photo, format, exif=exif)
    opened = Image.open(io.BytesIO(data))
    for source in (data, opened, ImageOps.exif_transpose(Image.open(io.BytesIO(data)))):
        assert distance(prepare(source), wanted) < 3


@pytest.mark.parametrize(("mode", "format"), [("P", "GIF"), ("CMYK", "JPEG"), ("RGBA", "PNG")])
def test_colour_modes(photo, mode, format):
    assert distance(prepare(encoded(photo.convert(mode), format)), prepare(photo)) < 3


@pytest.mark.parametrize("orientation", range(1, 9))
def test_heic_is_told_by_its_content_and_turned_once(photo, orientation, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = orientation
    pillow_heif.from_pillow(photo).save(tmp_path / "photo.jpg", exif=exif.tobytes(), quality=90)
    wanted = prepare(encoded(photo, "PNG", exif=exif))
    assert distance(prepare(tmp_path / "photo.jpg"), wanted) < 3


def with_red_and_blue_swapped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"swap").replace(b"bXYZ", b"rXYZ").replace(b"swap", b"bXYZ")


@pytest.mark.parametrize("scale", [1, pytest.param(4, marks=pytest.mark.slow)])
@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIC"])
def test_a_colour_profile_is_applied(photo, format, scale):
    swapped = Image.merge("RGB", photo.resize((320 * scale, 240 * scale)).split()[::-1])
    swapped.info["icc_profile"] = profile = with_red_and_blue_swapped()
    if format == "HEIC":
        pillow_heif.from_pillow(swapped).save(file := io.BytesIO(), quality=90)
    else:
        file = io.BytesIO(encoded(swapped, format, icc_profile=profile))
    for source in (file, swapped):
        assert distance(prepare(source), prepare(photo)) < 3


@pytest.mark.parametrize(("mode", "profile"), [("RGB", b"garbled"), ("CMYK", None)])
def test_an_unusable_profile_is_passed_over(photo, mode, profile):
    data = encoded(photo.convert(mode), "JPEG", icc_profile=profile or with_red_and_blue_swapped())
    assert distance(prepare(data), prepare(photo)) < 3


@pytest.mark.slow
def test_a_phones_200_megapixels_are_read_and_far_more_are_refused():
    data = encoded(Image.new("L", (16320, 12240), 90), "JPEG")
    assert prepare(data).mean() == pytest.approx(90, abs=1)
    huge = data.replace(struct.pack(">HH", 12240, 16320), struct.pack(">HH", 60000, 60000), 1)
    with pytest.raises(ImageError, match="over 256 megapixels"):
        prepare(huge)
    assert Image.MAX_IMAGE_PIXELS < 10**8


@pytest.mark.parametrize("mode", ["RGB", "L", "CMYK"])
@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_may_lack_its_end_marker(photo, progressive, mode):
    data = encoded(photo.convert(mode), "JPEG", progressive=progressive)
    assert np.array_equal(prepare(data[:-2]), prepare(data))


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF", "BMP", "GIF"])
def test_a_file_cut_anywhere_is_refused_unless_every_pixel_is_there(photo, format, host):
    whole = encoded(photo.reduce(4), format)
    for cut in np.linspace(0, len(whole) - 1, 60, dtype=int):
        with suppress(ImageError):
            assert np.array_equal(load_image(whole[:cut]), load_image(whole)), cut


@pytest.mark.parametrize("scale", [1, 4, 16, 257])
@pytest.mark.parametrize(
    ("mode", "dtype"), [("I", "=i4"), ("I;16", "<u2"), ("I;16L", "<u2"), ("I;16B", ">u2")]
)
def test_deep_grey_is_read_at_the_depth_that_it_uses(photo, mode, dtype, scale):
    grey = np.asarray(photo.convert("L")) // 2
    deep = Image.frombytes(mode, photo.size, (grey.astype(int) * scale).astype(dtype).tobytes())
    for source in (deep, encoded(deep, "TIFF")):
        assert np.array_equal(prepare(source), prepare(grey))


def test_transparency_lies_on_white():
    assert prepare(Image.new("RGBA", (70, 70), (0, 0, 0, 0))).min() == 255


def test_a_large_jpeg_is_decoded_small_and_looks_the_same(photo):
    data = encoded(photo.resize((2000, 1500)), "JPEG")
    assert load_image(data, min_side=224).shape == (375, 500, 3)
    assert distance(prepare(data), prepare(photo)) < 2


@pytest.mark.parametrize("mode", ["RGB", "L"])
@pytest.mark.parametrize("size", [(64, 64), (127, 300), (513, 385), (1001, 700), (3000, 90)])
def test_both_jpeg_decoders_give_the_same_pixels(photo, size, mode):
    data = encoded(photo.resize(size).convert(mode), "JPEG")
    opened = Image.open(io.BytesIO(data))
    opened.draft("RGB", (64, 64))
    assert np.array_equal(load_image(data, min_side=64), opened.convert("RGB"))


def orientation_tag(order, kind, value):
    """EXIF data in a byte order, with the value as a short (3) or a long (4)."""
    start = {"<": b"II", ">": b"MM"}[order] + struct.pack(f"{order}HIH", 42, 8, 1)
    entry = struct.pack(f"{order}HHI{'H2x' if kind == 3 else 'I'}", 0x0112, kind, 1, value)
    return {"exif": b"Exif\0\0" + start + entry + bytes(4)}


@pytest.mark.parametrize(
    ("tags", "turned"),
    [
        ({}, False),
        ({"comment": b"\xff\xda", "progressive": True}, False),
        *((orientation_tag(order, 3, 1), False) for order in "<>"),
        *((orientation_tag(order, kind, 6), True) for order in "<>" for kind in (3, 4)),
        ({"xmp": b'<rdf:Description tiff:Orientation="6"/>'}, True),
    ],
)
def test_only_an_upright_jpeg_takes_the_fast_path(photo, tags, turned):
    data = encoded(photo, "JPEG", **tags)
    assert jpegs.plain_size(data) == (None if turned else photo.size)
    assert load_image(data).shape[:2] == (photo.size if turned else photo.size[::-1])


@pytest.mark.parametrize("exif", [b"Exif\0\0garbled!", b"Exif\0\0II*\0"])
def test_garbled_exif_data_is_passed_over(photo, exif):
    data = encoded(photo, "JPEG", exif=exif, dpi=(72, 72))
    assert np.array_equal(prepare(data), prepare(encoded(photo, "JPEG")))


def test_a_webcams_stray_bytes_are_borne(photo):
    data = encoded(photo, "JPEG")
    assert np.array_equal(prepare(data[:-2] + b"stray" * 9 + data[-2:]), prepare(data))


@pytest.mark.parametrize("side", [1, 40, 64, 100, 700])
def test_the_resize_is_the_same_on_arm(monkeypatch, side):
    noise = np.random.default_rng(0).integers(0, 256, (side, side + 9, 3), dtype=np.uint8)
    here = prepare(noise)
    monkeypatch.setattr(resizing, "simd", None)
    assert np.abs(prepare(noise).astype(int) - here).max() <= 1


def test_the_callers_image_is_not_changed(photo):
    opened = Image.open(io.BytesIO(encoded(photo, "JPEG")))
    prepare(opened)
    assert opened.size == photo.size


def test_reduction_does_not_alias():
    stripes = np.tile(np.uint8([0, 255]), (700, 350))
    assert prepare(stripes).std() < 8


def test_crop_takes_the_centre_and_squash_takes_all():
    wide = np.zeros((64, 192), np.uint8)
    wide[:, 64:128] = 255
    assert prepare(wide).min() == 255
    assert Preprocessing(64, "squash")(wide).mean() == pytest.approx(85, abs=2)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("no/such.jpg", "no/such.jpg: No such file"),
        (b"", "not a JPEG"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "not a JPEG"),
        (io.StringIO("x"), "'rb'"),
        (None, "pass a path"),
        (np.zeros((9, 9, 3), np.float32), "float32 array.*pass uint8"),
        (np.zeros((3, 90, 90), np.uint8), r"\(3, 90, 90\).*height, width"),
        (np.zeros((900, 1), np.uint8), "tobytes"),
        (np.zeros((0, 9, 3), np.uint8), "no pixels"),
    ],
)
def test_bad_input_is_named(source, words):
    with pytest.raises(ImageError, match=words):
        prepare(source)


@pytest.fixture(params=[False, True], ids=["strict host", "lenient host"])
def host(request, monkeypatch):
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", request.param)


HARMLESS = {  # all but the first two make libjpeg warn
    "none": lambda data: data,
    "trailer": lambda data: data + b"a video \xff\xda\xff\xd9 and more",
    "stray in header": lambda data: data.replace(b"\xff\xdb", b"stray\xff\xdb", 1),
    "stray in scan": lambda data: data.replace(b"\xff\xd0", b"stray" * 3 + b"\xff\xd0", 1),
    "JFIF version": lambda data: data.replace(b"JFIF\0\1", b"JFIF\0\3", 1),
    "Samsung's scan": lambda data: data.replace(b"\3\x11\0\x3f\0", b"\3\x11\0\0\0", 1),
}


@pytest.mark.parametrize("flaw", HARMLESS.values(), ids=HARMLESS)
@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("RGB", {}),
        ("RGB", {"progressive": True}),
        ("RGB", {"restart_marker_rows": 2}),
        ("RGB", orientation_tag("<", 3, 6)),
        ("RGB", {"icc_profile": with_red_and_blue_swapped(), "progressive": True}),
        ("L", {"progressive": True}),
        ("CMYK", {}),
    ],
)
def test_a_cut_jpeg_is_refused_even_with_its_end_marker(host, mode, options, flaw):
    data = encoded(Image.open(EXAMPLE).resize((160, 128)).convert(mode), "JPEG", **options)
    assert np.array_equal(prepare(flaw(data)), prepare(data))
    markers = [found.start() for found in re.finditer(rb"\xff[\xda\xd0-\xd7]", data)]
    between = markers[1:3] if options.get("progressive") else markers[1:]
    for cut in [*between, (2 * markers[0] + len(data)) // 3, (markers[0] + len(data)) // 2]:
        for content in (flaw(data[:cut] + jpegs.END), data[:cut]):
            for source in (content, Image.open(io.BytesIO(content))):
                with pytest.raises(ImageError, match=r"(?i)truncated"):
                    prepare(source)


def test_a_progressive_jpeg_may_lack_its_last_refinement_as_instagrams_do(photo):
    data = encoded(photo, "JPEG", progressive=True)
    coarser = load_image(data[: data.rindex(b"\xff\xda")] + jpegs.END)
    assert np.abs(coarser.astype(int) - load_image(data)).mean() < 3


@pytest.mark.parametrize("format", ["PNG", "WEBP", "AVIF", "TIFF", "BMP", "GIF", "PPM", "HEIC"])
def test_any_cut_file_is_refused_whatever_the_host_has_set(host, format, tmp_path):
    image, path = Image.open(EXAMPLE).resize((160, 128)), tmp_path / "photo"
    if format == "HEIC":
        pillow_heif.from_pillow(image).save(path, thumbnails=[96])
    else:
        image.save(path, format)
    assert distance(prepare(path), prepare(image)) < 8
    for share in (0.99, 0.6, 0.5):
        path.write_bytes(path.read_bytes()[: int(share * path.stat().st_size)])
        with pytest.raises(ImageError):
            prepare(path)
    if format not in ("WEBP", "AVIF", "HEIC"):  # which Pillow itself does not open
        with pytest.raises(ImageError, match=r"(?i)truncated"), Image.open(path) as opened:
            prepare(opened)


def test_a_download_that_left_zeros_is_refused(host):
    data = encoded(Image.open(EXAMPLE).resize((160, 128)), "PNG")
    for cut in range(500, len(data) - 500, 2000):
        with pytest.raises(ImageError):
            prepare(data[:cut].ljust(len(data), b"\0"))


def test_a_png_may_lack_its_end_but_not_what_comes_before(host):
    data = encoded(Image.open(EXAMPLE), "PNG")
    assert np.array_equal(prepare(data[:-12]), prepare(data))
    for cut in range(500, len(data) - 500, 499):
        with pytest.raises(ImageError):
            prepare(data[:cut] + data[-12:])


def test_the_host_stays_lenient_while_a_file_is_read(photo, monkeypatch):
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", True)
    seen = []

    class Watched(io.BytesIO):
        def read(self, *count):
            seen.append(ImageFile.LOAD_TRUNCATED_IMAGES)
            return super().read(*count)

    opened = Image.open(Watched(encoded(photo, "PNG")[:2000]))
    with pytest.raises(ImageError, match=r"(?i)truncated"):
        prepare(opened)
    assert set(seen) == {True}


@pytest.mark.parametrize(
    "view",
    [
        lambda frame: frame,
        lambda frame: frame[5:, 99:],
        lambda frame: frame[::2],
        lambda frame: frame[::-1],
        lambda frame: frame[:, ::-1],
        lambda frame: frame[..., ::-1],
        lambda frame: frame.swapaxes(0, 1),
        lambda frame: np.broadcast_to(frame[0], frame.shape),
        lambda frame: np.broadcast_to(frame[..., :1], frame.shape),
    ],
)
def test_a_large_frame_is_resized_in_place_as_its_copy_is(monkeypatch, view):
    frame = view(np.random.default_rng(0).integers(256, size=(700, 900, 3), dtype=np.uint8))
    copy = frame.copy()
    in_place = resizing.resize(frame, 266, 192)
    monkeypatch.setattr(resizing, "_TOO_LARGE_TO_COPY", frame.nbytes)
    np.testing.assert_array_equal(in_place, resizing.resize(copy, 266, 192))
    np.testing.assert_array_equal(frame, copy)


def test_without_pillow_heif_only_heic_is_refused(photo, monkeypatch):
    pillow_heif.from_pillow(photo).save(heic := io.BytesIO())
    photo.save(avif := io.BytesIO(), "AVIF")
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    assert load_image(avif).shape == (photo.height, photo.width, 3)
    with pytest.raises(ImageError, match="needs pillow-heif"):
        load_image(heic)
