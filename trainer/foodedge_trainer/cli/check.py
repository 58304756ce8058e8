"""Look for unreadable photos, uneven classes and copies across splits."""

import argparse
import statistics
from pathlib import Path

from foodedge.cli.common import printable
from foodedge_trainer.cli.common import DATA_HELP, print_table

MOST_LISTED = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data", type=Path, metavar="DIR", help=DATA_HELP)
    parser.add_argument(
        "--all", action="store_true", help=f"list everything, not {MOST_LISTED} of each kind"
    )


def run(arguments: argparse.Namespace) -> int:
    from foodedge_trainer.data.checking import check

    found = check(arguments.data)
    most = None if arguments.all else MOST_LISTED
    splits, training = list(found.counts), found.counts["train"]
    named = {label for counts in found.counts.values() for label in counts if label}
    labels = sorted(named, key=lambda label: (training[label], label))
    totals = ", ".join(f"{found.counts[split].total():,} {split}" for split in splits)
    drawn = " (val is drawn from train)" if found.val_is_drawn and "val" in splits else ""
    print(f"{len(labels)} classes; photos: {totals}{drawn}")
    if unlabelled := sum(counts[None] for counts in found.counts.values()):
        print(f"Photos with no label: {unlabelled:,}")
    if labels:
        sizes = [training[label] for label in labels]
        median = statistics.median(sizes)
        print(f"Training photos in a class: {sizes[0]} to {sizes[-1]}, with a median of {median:g}")
        rows = ([label, *(str(found.counts[s][label]) for s in splits)] for label in labels[:most])
        print_table(["Smallest classes first", *splits], rows)
    problems = {
        "Unreadable photos": found.unreadable,
        "Classes with no training photo": [label for label in labels if not training[label]],
        "Copies across splits": found.across_splits,
        "Copies across classes": found.across_classes,
    }
    print()
    for title, lines in problems.items():
        print(f"{title}: {len(lines) or 'none'}")
        for line in lines[:most]:
            print(" ", printable(line))
        if len(lines[:most]) < len(lines):
            print("  ... and more; --all lists them")
    return int(any(problems.values()))
