"""The `exporters` command."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_args

from foodedge.bundles.manifest import Precision
from foodedge.cli.common import Parser
from foodedge_exporters.targets import MAX_DROP, QAT_STEPS, TARGETS


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="exporters", description="Turn a model into a bundle, and measure it.")
    commands = parser.add_subparsers(required=True, metavar="TARGET")
    for name, target in TARGETS.items():
        command = commands.add_parser(name, help=target.summary, description=target.summary)
        command.set_defaults(action=_export, target=name)
        add = command.add_argument
        add("source", metavar="RUN|NAME", help="a run's folder, a shipped model, or `large`")
        add(
            "--data",
            type=Path,
            metavar="DIR",
            help="to calibrate and compare on; `large` can do without",
        )
        add("--out", type=Path, required=True, metavar="BUNDLE", help="the bundle's folder")
        add("--precision", choices=get_args(Precision), help=f"default: {target.default_precision}")
        add(
            "--max-drop",
            type=float,
            default=MAX_DROP,
            metavar="POINTS",
            help="the top-1 that may be lost (default: %(default)s)",
        )
        add(
            "--qat",
            dest="qat_steps",
            type=int,
            nargs="?",
            const=QAT_STEPS,
            default=0,
            metavar="STEPS",
            help=f"INT8 after quantisation-aware fine-tuning (default: {QAT_STEPS} steps)",
        )
        add("--image-size", type=int, metavar="PX", help="default: the size it was trained at")
        add(
            "--glance-size",
            type=int,
            metavar="PX",
            help="early exit: the SDK tries this smaller size first, and stops if it is sure "
            "(default: the source's; 0 for none)",
        )
        add(
            "--second-look",
            action=argparse.BooleanOptionalAction,
            help="test-time augmentation: the SDK runs a close call again, zoomed and mirrored "
            "(default: as the source does)",
        )
        add(
            "--with-weights",
            action="store_true",
            help="add the float weights, so that the bundle can be fine-tuned and exported again",
        )
        add(
            "--share-weights",
            action="store_true",
            help="the same in less room: a transformer's matrices are read from the INT8 graph",
        )
        folders: dict[str, Any] = {
            "type": Path,
            "action": "append",
            "default": [],
            "metavar": "DIR",
        }
        add("--not-food", **folders, help="photos with no food, such as your empty trays")
        add("--other-food", **folders, help="photos of dishes that the model should be unsure of")
        add = command.add_argument_group("for `large`").add_argument
        add(
            "--names",
            type=Path,
            metavar="FILE",
            help="dish names, one on each line (default: --data's folders, or else nano's dishes)",
        )
        add("--encoder", metavar="HUB_ID", help="a SigLIP model or folder (default: SigLIP 2 B/16)")
    summary = "Give a SigLIP bundle another vocabulary, or other names, with no new export."
    command = commands.add_parser("head", help=summary, description=summary)
    command.set_defaults(action=_head)
    add, either = command.add_argument, command.add_mutually_exclusive_group().add_argument
    add("source", metavar="BUNDLE|NAME", help="`base`, or a bundle of it or of `large`")
    add("--out", type=Path, required=True, metavar="BUNDLE", help="the bundle's folder")
    either("--vocabulary", type=Path, metavar="CSV", help="default: the shipped table")
    either("--names", type=Path, metavar="FILE", help="dish names, one on each line")
    add("--encoder", metavar="HUB_ID", help="the bundle's SigLIP model (default: SigLIP 2 B/16)")
    summary = "Put a trained detector in a copy of the bundle that it was trained on."
    command = commands.add_parser("detector", help=summary, description=summary)
    command.set_defaults(action=_detector)
    add = command.add_argument
    add("source", metavar="RUN", help="from `trainer train --recipe detector`")
    add("--out", type=Path, required=True, metavar="BUNDLE", help="the bundle's folder")
    add("--threshold", type=float, metavar="SCORE", help="of a box (default: the bundle's own)")
    return parser.run(argv, extra="export")


def _head(given: argparse.Namespace) -> None:
    from foodedge_exporters.heads.rebuild import rebuild_head

    bundle = rebuild_head(given.source, given.out, given.vocabulary, given.names, given.encoder)
    print(f"Wrote {bundle.folder}, with {len(bundle.manifest.labels)} labels")


def _detector(given: argparse.Namespace) -> None:
    from foodedge_exporters.detector import export_detector

    bundle = export_detector(given.source, given.out, given.threshold)
    print(f"Wrote {bundle.folder}\nNext: foodedge detect PHOTO --model {bundle.folder}")


def _export(arguments: argparse.Namespace) -> None:
    from foodedge_exporters.export import export

    choices = {name: value for name, value in vars(arguments).items() if name != "action"}
    bundle = export(**choices)
    size = sum(path.stat().st_size for path in bundle.folder.iterdir())
    print(f"Wrote {bundle.folder} ({bundle.manifest.precision.upper()}, {size / 1e6:.1f} MB)")
    if arguments.target == "trt":
        print("Copy the folder to the device: the engine is built there, on first use.")
    print(f"Next: foodedge predict PHOTO --model {bundle.folder}")
