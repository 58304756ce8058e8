import io
import json
import os
import re
import struct
import threading
import time
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import groupby

import numpy as np
import pytest
from PIL import Image

from foodedge import Menu, Recognizer, SourceError
from foodedge.cli import main
from foodedge.imaging import degradations
from foodedge.imaging.images import load_image
from foodedge.imaging.resizing import resize
from foodedge.video.captures import Address
from foodedge.video.sources import Video
from samples import EXAMPLE, encoded, one_error_line, texture, write_video

PANCAKES = resize(load_image(EXAMPLE), 256, 256)


@pytest.fixture(scope="module")
def recognizer():
    recognizer = Recognizer("nano", backend="openvino")
    menu = Menu(recognizer, with_model_dishes=True)
    menu.add("beans", [texture("beans", seed) for seed in range(3)])
    recognizer.use_menu(menu)
    return recognizer


@pytest.fixture
def runs(recognizer, monkeypatch):
    """The images that reach the model."""
    seen, run = [], recognizer.classifier.encoder.backend.run
    monkeypatch.setattr(
        recognizer.classifier.encoder.backend,
        "run",
        lambda batch, **k: seen.append(batch["image"]) or run(batch),
    )
    return seen


def shaky(pixels, count):
    return [np.roll(pixels, 3 * (index % 7), 1) for index in range(count)]


def spans(answers):
    return [(label, len(list(same))) for label, same in groupby(a.label for a in answers)]


def test_a_glitch_does_not_show(recognizer):
    frames = shaky(PANCAKES, 45)
    frames[10:13], frames[30] = [texture("beans", 9)] * 3, np.zeros_like(PANCAKES)
    assert len(spans(recognizer.stream(frames, steady=False))) == 5
    assert spans(recognizer.stream(frames)) == [("pancakes", 45)]


@pytest.mark.parametrize("fps", [5, 30, pytest.param(60, marks=pytest.mark.slow)])
def test_a_new_dish_shows_within_half_a_second(recognizer, fps):
    scenes = (PANCAKES, texture("beans", 9), np.zeros_like(PANCAKES), PANCAKES)
    found = spans(recognizer.stream((f for s in scenes for f in shaky(s, fps)), fps=fps))
    assert [label for label, _ in found] == ["pancakes", "beans", None, "pancakes"]
    starts = np.cumsum([length for _, length in found[:-1]]) / fps
    assert ((starts >= [1, 2, 3]) & (starts <= [1.5, 2.5, 3.5])).all()


def test_a_still_scene_is_read_once_and_a_small_change_is_seen(recognizer, runs):
    changed = PANCAKES.copy()
    changed[100:116, 100:116] = (0, 160, 0)
    assert len(list(recognizer.stream([PANCAKES] * 30 + [changed] * 30))) == 60
    assert len(runs) == 2


def test_a_slow_drift_is_seen(recognizer, runs):
    list(recognizer.stream((PANCAKES * (1 - step / 400)).astype(np.uint8) for step in range(100)))
    assert 3 < len(runs) < 30


def test_a_noisy_still_scene_is_averaged(recognizer, runs):
    rng = np.random.default_rng(0)
    answers = list(
        recognizer.stream(degradations.gaussian_noise(PANCAKES, 0.15, rng) for _ in range(60))
    )
    assert len(runs) == 3
    assert answers[-1].noise < 0.35 * answers[0].noise


def test_a_change_that_noise_hides_is_seen_in_the_average(recognizer, runs):
    rng, changed = np.random.default_rng(0), PANCAKES.copy()
    changed[100:140, 100:140] -= np.minimum(changed[100:140, 100:140], 16).astype(np.uint8)
    scenes = [PANCAKES] * 32 + [changed] * 32
    list(recognizer.stream(degradations.gaussian_noise(scene, 0.15, rng) for scene in scenes))
    assert len(runs) > 3


def test_a_file_yields_every_frame_in_rgb(recognizer, tmp_path):
    path = write_video(tmp_path / "视频 ! 1.avi", shaky(PANCAKES, 25))
    assert spans(recognizer.stream(str(path))) == [("pancakes", 25)]
    with closing(Video(path)) as video:
        shots = list(video)
    assert np.abs(shots[0].pixels.astype(int) - PANCAKES).mean() < 5
    assert shots[-1].time == pytest.approx(24 / 30)


def write_mp4(path, count=60):
    """Motion JPEG at 30 fps. A frame's number is its grey over 4, and its top left is white."""
    cv2 = pytest.importorskip("cv2")
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"jpeg"), 30, (64, 48))
    for index in range(count):
        frame = np.full((48, 64, 3), 4 * index, np.uint8)
        frame[:16, :16] = 255
        writer.write(frame)
    writer.release()
    return bytearray(path.read_bytes())


def numbers_and_times(path, content):
    path.write_bytes(content)
    with closing(Video(path)) as video:
        return [(round(shot.pixels[-1, -1].mean() / 4), shot.time) for shot in video]


@pytest.mark.parametrize("lost", [range(0), range(20, 45), range(10), range(50, 60)], ids=str)
def test_a_damaged_stretch_is_passed_with_a_warning(tmp_path, caplog, lost):
    data = write_mp4(tmp_path / "a.mp4")
    starts = [found.start() for found in re.finditer(b"\xff\xd8", data)][:60]
    starts.append(data.index(b"moov") - 4)
    data[starts[lost.start] : starts[lost.stop]] = bytes(starts[lost.stop] - starts[lost.start])
    wanted = [(index, pytest.approx(index / 30)) for index in range(60) if index not in lost]
    assert numbers_and_times(tmp_path / "a.mp4", data) == wanted
    assert ["damaged" in message for message in caplog.messages] == [True] * bool(lost)


def test_damage_that_ffmpeg_skips_in_silence_gets_a_warning_too(tmp_path, caplog):
    data = write_video(tmp_path / "a.avi", shaky(PANCAKES, 40)).read_bytes()
    starts = [found.start() for found in re.finditer(b"00dc", data[: data.rindex(b"idx1")])]
    data = data[: starts[-30]].ljust(starts[-20], b"\0") + data[starts[-20] :]
    assert len(numbers_and_times(tmp_path / "a.avi", data)) == 30
    assert "gave 30 of its 40 frames" in caplog.text


def test_times_are_the_files_own_where_the_rate_varies(tmp_path, caplog):
    data = write_mp4(tmp_path / "a.mp4", 6)
    start = data.rindex(b"stts") + 8  # the frames' durations, as (count, ticks)
    ticks = struct.unpack_from(">III", data, start)[2]
    data[start : start + 12] = struct.pack(">5I", 2, 3, ticks // 2, 3, 3 * ticks // 2)
    for box in (b"moov", b"trak", b"mdia", b"minf", b"stbl", b"stts"):
        at = data.rindex(box) - 4
        struct.pack_into(">I", data, at, struct.unpack_from(">I", data, at)[0] + 8)
    times = [time for _, time in numbers_and_times(tmp_path / "a.mp4", data)]
    assert times == pytest.approx(np.array([0, 1, 2, 3, 6, 9]) / 60)
    assert not caplog.messages


def test_a_phones_portrait_video_is_upright_whatever_opencvs_default(tmp_path, monkeypatch):
    cv2, data = pytest.importorskip("cv2"), write_mp4(tmp_path / "a.mp4", 2)
    struct.pack_into(">5i", data, data.rindex(b"tkhd") + 44, 0, 1 << 16, 0, -1 << 16, 0)
    (tmp_path / "a.mp4").write_bytes(data)

    def as_in_4_11(*arguments, open_capture=cv2.VideoCapture):
        capture = open_capture(*arguments)
        capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 0)
        return capture

    monkeypatch.setattr(cv2, "VideoCapture", as_in_4_11)
    with closing(Video(tmp_path / "a.mp4")) as video:
        pixels = video.read().pixels
    assert (pixels.shape, pixels[0, -1].min() > 240) == ((64, 48, 3), True)  # a turn clockwise


def test_the_command_prints_json_lines(tmp_path, capsys):
    path = write_video(tmp_path / "a.avi", [PANCAKES] * 5 + [np.zeros_like(PANCAKES)] * 20)
    assert main(["stream", str(path), "--model", "nano", "--changes"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line["status"] for line in lines] == ["recognized", "not_food"]
    assert main(["stream", str(tmp_path / "b.avi"), "--model", "nano"]) == 1
    assert "b.avi" in one_error_line(capsys)


@pytest.mark.parametrize("source", [PANCAKES, b"abc", io.BytesIO(), None])
def test_one_image_is_no_stream(recognizer, source):
    with pytest.raises(SourceError, match="iterable of frames"):
        next(recognizer.stream(source))


@pytest.mark.parametrize(
    "source",
    [
        "rtsp://admin:hunter2@camera.invalid/live",
        "rtsp://admin:a@hunter2/#x@camera.invalid/live",
        "rtsp://me@example.invalid:a hunter2@camera.invalid/live",
        "http://camera.invalid:81/video?user=admin&pwd=a@hunter2&channel=1",
        "http://camera.invalid/video?p=hunter2",
        "rtsp://camera.invalid/user=admin_password=hunter2_channel=1",
        'rtspsrc location=rtsp://camera.invalid user-pw="a hunter2" ! decodebin',
    ],
)
def test_a_source_is_shown_without_its_password(source):
    shown = Address.of(source).shown
    assert "camera.invalid" in shown
    assert "hunter2" not in shown


def test_a_mistyped_url_is_not_shown_either():
    with pytest.raises(SourceError, match=r"open \*\*\*@camera.invalid/live"):
        Address.of("admin:hunter2@camera.invalid/live")


def test_a_csi_camera_is_a_pipeline_that_pips_opencv_refuses():
    cv2 = pytest.importorskip("cv2")
    address = Address.of("csi:1")
    assert address.target.startswith("nvarguscamerasrc sensor-id=1 !")
    assert address.target.count("appsink") == 1
    if cv2.CAP_GSTREAMER not in cv2.videoio_registry.getBackends():
        with pytest.raises(SourceError, match=r"CSI camera 1.*lacks GStreamer"):
            address.open()


def test_a_source_that_never_opens_is_named(recognizer, tmp_path):
    pytest.importorskip("cv2")
    (tmp_path / "notes.mp4").write_text("no video")
    for source, words in [(97, "camera 97"), (tmp_path / "notes.mp4", r"notes\.mp4.*not a video")]:
        with pytest.raises(SourceError, match=words):
            next(recognizer.stream(source))


class Camera(BaseHTTPRequestHandler):
    """A network camera that sends Motion JPEG. A frame's grey is the server's `level`."""

    def do_GET(self):
        server = self.server
        if server.mode == "dead":
            return self.send_error(503)
        self.send_response(200)
        self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
        self.end_headers()
        server.viewers.add(self)
        with suppress(OSError):
            while server.mode != "dead":
                if server.mode == "live":
                    jpeg = encoded(Image.new("RGB", (64, 48), (server.level,) * 3), "JPEG")
                    head = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {len(jpeg)}"
                    self.wfile.write(head.encode() + b"\r\n\r\n" + jpeg + b"\r\n")
                time.sleep(0.005)
        return server.viewers.discard(self)

    def log_message(self, *_):
        pass


@pytest.fixture
def camera(monkeypatch):
    pytest.importorskip("cv2")
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with ThreadingHTTPServer(("127.0.0.1", 0), Camera) as server:
        server.mode, server.level, server.viewers = "live", 50, set()
        server.url = f"http://admin:hunter2@127.0.0.1:{server.server_port}/video"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.mode = "dead"
        server.shutdown()


def eventually(check):
    deadline = time.monotonic() + 30
    while not check():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def shows(video, level):
    shot = video.read(0.1)
    return shot is not None and abs(shot.pixels.mean() - level) < 5


@pytest.mark.slow
def test_a_live_source_that_stalls_dies_and_returns(camera, caplog, capfd):
    with closing(Video(camera.url)) as video:
        assert video.is_live
        for fault, level in (("stalled", 120), ("dead", 200)):
            caplog.clear()
            camera.mode = fault
            eventually(lambda: "dropped out" in caplog.text)
            camera.mode, camera.level = "live", level
            eventually(lambda level=level: shows(video, level))
            assert "hunter2" not in caplog.text
    camera.mode = "dead"
    with pytest.raises(SourceError, match=r"http://\*\*\*@127"):
        Video(camera.url)
    assert "hunter2" not in "".join(capfd.readouterr())


def test_a_live_source_keeps_only_its_newest_frame(camera):
    with closing(Video(camera.url)) as video:
        camera.level = 200
        eventually(lambda: video._newest.pixels.mean() > 190)
        assert shows(video, 200)


def test_leaving_the_loop_releases_the_camera(recognizer, camera):
    for _ in recognizer.stream(camera.url):
        assert camera.viewers
        break
    eventually(lambda: not camera.viewers)
    assert "foodedge-video" not in [thread.name for thread in threading.enumerate()]
