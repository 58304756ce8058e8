"""A table's arms, and the trials that follow from the results so far."""

import hashlib
import json
import statistics
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

TABLES = {path.stem: path for path in sorted(Path(__file__).parent.glob("tables/*.toml"))}
Values = dict[str, Any]


class Arm(msgspec.Struct, forbid_unknown_fields=True):
    title: str
    settings: Values = {}
    attempts: dict[str, Values] = {}  # further settings, of which the best on val/ is kept
    like: str = ""  # the arm whose chosen settings it starts from
    teacher: str = ""  # the arm whose run, of the same seed, teaches it
    against: str = ""  # its control
    ablation: bool = False  # which waits for every table's other arms


class Table(msgspec.Struct, forbid_unknown_fields=True):
    settings: Values  # of every arm
    arms: dict[str, Arm]
    sigmas: tuple[float, ...] = (0.0,)  # of the noise under which each model is scored


class Trial(NamedTuple):
    key: str  # the same in any table that has this trial
    name: str
    values: Values
    sigmas: tuple[float, ...]
    teacher: str  # another trial's key


class Result(msgspec.Struct):
    key: str
    name: str
    steps: int
    seconds: float
    val: list[float]  # top-1 at each sigma
    test: list[str]  # at each sigma, a 1 for each photo that is right and a 0 for each other


class Results(dict[str, Result]):
    """By key. Each is written down as its trial ends."""

    def __init__(self, folder: Path, photos_digest: str) -> None:
        self.folder, self.photos_digest, self.failed = folder, photos_digest, set[str]()
        folder.mkdir(parents=True, exist_ok=True)
        self._file = folder / "results.jsonl"
        self._file.touch()
        stored = msgspec.json.Decoder(Result).decode_lines(self._file.read_bytes())
        super().__init__({result.key: result for result in stored})

    def add(self, result: Result) -> None:
        self[result.key] = result
        with self._file.open("ab") as file:
            file.write(msgspec.json.encode(result) + b"\n")

    def ended(self, trial: Trial) -> bool:
        return trial.key in self or trial.key in self.failed


class Plan:
    def __init__(self, file: Path, seeds: Sequence[int], results: Results) -> None:
        self.name, self.seeds, self.results = file.stem, list(dict.fromkeys(seeds)), results
        self.table = msgspec.toml.decode(file.read_bytes(), type=Table)

    def trial(self, name: str, attempt: str, seed: int) -> Trial | None:
        """None while it waits for another arm."""
        arm, teacher = self.table.arms[name], None
        start = self.chosen_trial(arm.like, self.seeds[0]) if arm.like else None
        if source := arm.teacher or (arm.like and self.table.arms[arm.like].teacher):
            teacher = self.chosen_trial(source, seed)
        if (arm.like and not start) or (source and not (teacher and teacher.key in self.results)):
            return None
        values = start.values if start else self.table.settings
        values = values | arm.settings | arm.attempts.get(attempt, {}) | {"seed": seed}
        parts = (values, self.table.sigmas, teacher.key if teacher else "")
        content = json.dumps([self.results.photos_digest, *parts], sort_keys=True)
        title = ", ".join(filter(None, (self.name, name, attempt, f"seed {seed}")))
        return Trial(hashlib.sha256(content.encode()).hexdigest()[:16], title, *parts)

    def attempts(self, name: str) -> dict[str, Trial | None]:
        names = self.table.arms[name].attempts or [""]
        return {attempt: self.trial(name, attempt, self.seeds[0]) for attempt in names}

    def chosen(self, name: str) -> str | None:
        """The attempt with the best mean top-1 on val/, once all have ended."""
        trials, results = self.attempts(name), self.results
        if not all(trial and results.ended(trial) for trial in trials.values()):
            return None
        scores = {
            a: statistics.mean(results[t.key].val) for a, t in trials.items() if t.key in results
        }
        return max(scores, key=scores.get, default=None)

    def chosen_trial(self, name: str, seed: int) -> Trial | None:
        attempt = self.chosen(name)
        return None if attempt is None else self.trial(name, attempt, seed)

    def waiting(self) -> Iterator[tuple[tuple[bool, int], Trial]]:
        """The trials that can start, each with a rank: two seeds of each comparison come first."""
        for name, arm in self.table.arms.items():
            ranked = [(1, trial) for trial in self.attempts(name).values()]
            ranked += enumerate((self.chosen_trial(name, seed) for seed in self.seeds[1:]), 1)
            for turn, trial in ranked:
                if trial and not self.results.ended(trial):
                    yield (arm.ablation, turn), trial
