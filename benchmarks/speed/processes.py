"""Runs contenders, each in a process of its own, and prints tables."""

import json
import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

WORKER = Path(__file__).with_name("worker.py")


@dataclass(frozen=True)
class Bench:
    work: Path
    rounds: int
    photos: str
    peer_python: str
    timm_script: str | None
    large: str | None
    plot: str | None

    def run(self, function, *arguments):
        """What a function such as `ours.predict` gives, and what its whole process took."""
        python = self.peer_python if function.startswith("yolo.") else sys.executable
        quiet = {"YOLO_OFFLINE": "true", "YOLO_AUTOINSTALL": "false", "YOLO_CONFIG_DIR": "."}
        # Modules are compiled once, as pip leaves them, whatever installed these.
        compiled = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{self.work}/bytecode"}
        started = time.perf_counter()
        done = subprocess.run(
            [python, WORKER, function, json.dumps(arguments)],
            cwd=self.work,
            env=os.environ | quiet | compiled,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            sys.exit(f"{function} failed:\n{done.stderr}")
        result = json.loads((self.work / "result.json").read_text())
        return result | {"process": time.perf_counter() - started}

    def alternate(self, *calls, rehearse=False):
        """For each call, the medians over the rounds. A rehearsal fills the caches on disk."""
        for call in calls if rehearse else ():
            self.run(*call)
        rounds = [[self.run(*call) for call in calls] for _ in range(self.rounds)]
        return [
            {key: statistics.median(result[key] for result in results) for key in results[0]}
            for results in zip(*rounds, strict=True)
        ]


def table(heading, rows):
    def cell(value):
        return f"{value:.{1 + (value < 10)}f}" if isinstance(value, float) else str(value)

    for row in (heading, ["---"] * len(heading), *rows):
        print("|", " | ".join(map(cell, row)), "|")
    print(flush=True)


def times(slow, fast):
    return f"{slow / fast:.1f}x"
