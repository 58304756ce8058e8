"""Times every path, beside its peer: `python benchmarks/speed PHOTOS --peer-python PYTHON`.

PHOTOS has a folder of photos for each dish. Each contender runs in its own process, in alternation,
on the same files. Ultralytics is AGPL: install it in an environment of its own. Linux only.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import serving
import tooling
from inputs import write_inputs
from processes import Bench

from foodedge.runtimes import stop_telemetry

PARTS = {
    "predict": serving.predict,
    "detect": serving.detect,
    "folder": serving.folder,
    "start": serving.start,
    "menu": serving.menu,
    "paths": serving.paths,
    "training": tooling.training,
    "growth": tooling.growth,
    "help": tooling.help_texts,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("photos", type=Path)
    add("--peer-python", default=sys.executable, help="one that has Ultralytics")
    add("--timm-script", type=Path, help="train.py, from timm's repository")
    add("--large", type=Path, metavar="BUNDLE", help="time this `large` too")
    add("--plot", type=Path, metavar="PNG", help="draw accuracy on PHOTOS against latency")
    add("--only", nargs="+", choices=PARTS, default=list(PARTS))
    add("--rounds", type=int, default=3)
    add("--work", type=Path, help="keep the inputs and the peers' exports here, for the next run")
    given = parser.parse_args()
    stop_telemetry()  # the peers inherit its variables
    with tempfile.TemporaryDirectory() as spare:
        work = (given.work or Path(spare)).resolve()
        write_inputs(given.photos, work)
        paths = (given.photos, given.peer_python, given.timm_script, given.large, given.plot)
        bench = Bench(work, given.rounds, *(path and os.path.abspath(path) for path in paths))
        for part in given.only:
            PARTS[part](bench)


main()
