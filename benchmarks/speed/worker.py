"""A contender's process. It imports nothing heavy itself, since start-up is measured too."""

import importlib
import json
import re
import statistics
import sys
import time
from pathlib import Path

SECONDS = 1.5


def milliseconds(call, inputs):
    """The mean over the inputs, since a hard photo can take longer, of each one's median."""
    for each in inputs[:20]:  # so that whatever is compiled on first use has been
        call(each)
    passes, end = [], time.perf_counter() + SECONDS
    while not passes or time.perf_counter() < end:
        passes.append([1000 * spent(call, each)["seconds"] for each in inputs])
    return statistics.mean(map(statistics.median, zip(*passes, strict=True)))


def spent(call, *arguments):
    started, used = time.perf_counter(), time.process_time()
    call(*arguments)
    seconds = time.perf_counter() - started
    return {"seconds": seconds, "cores": (time.process_time() - used) / seconds}


def of_kind(kind, most=None):
    """Files by their paths, and frames as arrays."""
    import numpy as np

    paths = sorted(Path("inputs", kind).iterdir())[:most]
    return [np.load(path) if path.suffix == ".npy" else str(path) for path in paths]


if __name__ == "__main__":
    module, function = sys.argv[1].split(".")
    result = getattr(importlib.import_module(module), function)(*json.loads(sys.argv[2])) or {}
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    Path("result.json").write_text(json.dumps(result | {"megabytes": int(peak[1]) / 1000}))
