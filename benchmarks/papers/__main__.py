"""Each paper's method beside its control: `python benchmarks/papers PHOTOS OUT`.

PHOTOS has train/, val/ and test/, each with a folder for each dish. An arm's attempts are compared
on val/, and the best is trained with every seed and scored on test/. The tables are the files in
tables/, and are printed as Markdown. Repeat the command to resume.
"""

import argparse
import sys
from pathlib import Path

from plan import TABLES, Plan, Results
from pool import Photos, train_all
from report import markdown


def main() -> int:
    parser = argparse.ArgumentParser("papers", description=__doc__)
    parser.add_argument("photos", type=Path)
    parser.add_argument("out", type=Path, help="for the runs and results.jsonl")
    parser.add_argument("--tables", nargs="+", default=list(TABLES), help="names, or TOML files")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 25, 42])
    parser.add_argument("--jobs", type=int, default=1, help="runs side by side; 0 only prints")
    given = parser.parse_args()
    if unknown := [name for name in given.tables if not (name in TABLES or Path(name).is_file())]:
        parser.error(f"unknown table {unknown[0]!r}; choose from {', '.join(TABLES)}")

    photos = Photos.read(given.photos)
    results = Results(given.out, photos.digest)
    plans = [Plan(TABLES.get(name, Path(name)), given.seeds, results) for name in given.tables]
    if given.jobs:
        train_all(plans, photos, results, given.jobs)
    print("\n\n".join(map(markdown, plans)))
    return 1 if results.failed else 0


if __name__ == "__main__":
    sys.exit(main())
