"""The trainer's and the exporters' commands."""

import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from processes import table, times

from foodedge.files.folders import find_images

NETWORK, BATCH, EPOCHS, TRAINING_PHOTOS = "mobilenetv4_conv_small", 128, 3, 512
SIZES = (120, 1200)
COMMANDS = {
    "foodedge": ("predict", "stream", "menu", "doctor", "bench"),
    "foodedge_trainer": ("train", "distill", "evaluate", "report", "compare", "check"),
    "foodedge_exporters": ("openvino", "onnx", "trt"),
    "foodedge_apps": (),
}


def training(bench):
    """Both crop, flip and jitter colours at 224 px. The first epoch is not counted."""
    if not bench.timm_script:
        print("Training is left out, since there is no --timm-script\n")
        return
    data = _data_set(bench, "training", TRAINING_PHOTOS, held_out=2)
    shared = f"--epochs {EPOCHS} --batch-size {BATCH}"
    ours = f"-m foodedge_trainer train --data {data} --out out --backbone {NETWORK} {shared} "
    ours += "--no-pretrained --early-scale 1 --degraded-share 0 --min-crop 0.08 --colour-jitter 0.4"
    timm = f"{bench.timm_script} --data-dir {data} --output out --model {NETWORK} {shared} "
    timm += "--device cpu --val-split val --no-prefetcher"
    contenders = {
        "foodedge": ours,
        "timm, with its defaults": timm,
        "timm, with AMP and channels-last": f"{timm} --amp --amp-dtype bfloat16 --channels-last",
    }
    rounds = [list(map(_photos_a_second, contenders.values())) for _ in range(bench.rounds)]
    rates = list(map(statistics.median, zip(*rounds, strict=True)))
    table(
        ["Training", "Photos a second", "foodedge's speed-up"],
        [[name, rate, times(rates[0], rate)] for name, rate in zip(contenders, rates, strict=True)],
    )


def growth(bench):
    commands = {
        "check": "foodedge_trainer check {data}",
        "evaluate": "foodedge_trainer evaluate nano --data {data} --out {data}-scores",
        "report": "foodedge_trainer report {data}-scores/predictions.csv",
        "compare": "foodedge_trainer compare {data}-scores {data}-scores --out {data}-compared",
        "exporters openvino": "foodedge_exporters openvino nano --data {data} --out {data}-bundle",
    }
    sets = [_data_set(bench, f"set-{size}", size // 2, size // 2).name for size in SIZES]
    rows = []
    for name, line in commands.items():
        calls = [("ours.command", *line.format(data=data).split()) for data in sets]
        bench.run(*calls[0])  # a rehearsal
        small, large = (result["process"] for result in bench.alternate(*calls))
        rows.append([f"`{name}`", small, large, times(large, small)])
    table(["Command", *(f"{size} photos, s" for size in SIZES), "Growth"], rows)


def help_texts(bench):
    calls = [(name, *command) for name, own in COMMANDS.items() for command in [(), *zip(own)]]
    helps = [("ours.command", *call, "--help") for call in calls]
    results = bench.alternate(*helps, rehearse=True)
    seconds, call = max(zip((result["process"] for result in results), calls, strict=True))
    print(f"The slowest of {len(calls)} help texts takes {seconds:.2f} s: {' '.join(call)}\n")


def _data_set(bench, name, trained, held_out):
    """Each held-out photo is the neighbour of a training photo of its dish."""
    data, paths = bench.work / name, list(find_images(Path(bench.photos)))
    pairs = [(a, b) for a, b in zip(paths[::2], paths[1::2], strict=False) if a.parent == b.parent]
    train, val = zip(*pairs[:trained], strict=True)
    for split, photos in (("train", train), ("val", val[:held_out])):
        for path in photos:
            (folder := data / split / path.parent.name).mkdir(parents=True, exist_ok=True)
            shutil.copy(path, folder)
    return data


def _photos_a_second(line):
    """From the times at which a trainer reports the ends of its epochs."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen([sys.executable, *line.split()], cwd=folder, **options) as process,
    ):
        printed = [(time.perf_counter(), text) for text in process.stdout]
    ends = [at for at, text in printed if re.search(r"Epoch \d+/|Current checkpoints", text)]
    if process.returncode or len(ends) != EPOCHS:
        sys.exit(f"{line} failed:\n{''.join(text for _, text in printed)}")
    return TRAINING_PHOTOS * (EPOCHS - 1) / (ends[-1] - ends[0])
