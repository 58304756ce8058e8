"""Score a model, and write its predictions."""

import argparse
from pathlib import Path

from foodedge.cli.common import add_backend_option, add_correction_option
from foodedge.errors import SettingsError
from foodedge_trainer.cli.common import add_data_option, print_table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="RUN|BUNDLE|NAME", help="what to score")
    add_data_option(parser)
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="DIR",
        help="for predictions.csv and metrics.json",
    )
    parser.add_argument(
        "--split", default="auto", help="test, val, train or all (default: the held-out photos)"
    )
    parser.add_argument(
        "--robustness",
        action="store_true",
        help="also score under noise, low light, JPEG, blur and colour cast: a table and a plot",
    )
    parser.add_argument(
        "--short-side",
        type=int,
        metavar="PX",
        help="the size at which photos are degraded (default: 224, or a larger model's own)",
    )
    parser.add_argument(
        "--boxes",
        action="store_true",
        help="score the model's detector on YOLO or COCO boxes: precision, recall and mAP",
    )
    parser.add_argument(
        "--skip-classes", default="", metavar="A,B", help="with --boxes: those that are not food"
    )
    add_correction_option(parser)
    add_backend_option(parser)


def run(arguments: argparse.Namespace) -> None:
    if arguments.boxes:
        return _score_boxes(arguments)
    if arguments.skip_classes:
        raise SettingsError("--skip-classes goes with --boxes")
    from foodedge_trainer.evaluation.evaluate import evaluate
    from foodedge_trainer.reports.context import Context

    out = arguments.out
    metrics = evaluate(
        arguments.model,
        arguments.data,
        out,
        split=arguments.split,
        backend=arguments.backend,
        correct=arguments.correct,
        robustness=arguments.robustness,
        short_side=arguments.short_side,
    )
    print(
        "top-1 {top1:.1%}, top-5 {top5:.1%} on {photos} photos (split: {split})".format(**metrics)
    )
    if metrics["trained_on"]:
        print(Context(trained_on=metrics["trained_on"]).left_out)
    if arguments.robustness:
        from foodedge_trainer.evaluation.robustness_report import as_table

        print(f"\nReduced to {metrics['short_side']} px on the short side, and then degraded:")
        print_table(*as_table(metrics["robustness"]))
        print(f"\nWrote {out / 'robustness.csv'} and robustness.png")
    print(f"Wrote {out / 'predictions.csv'}; `trainer report {out}` says more")
    return None


def _score_boxes(given: argparse.Namespace) -> None:
    if given.robustness or given.short_side:
        raise SettingsError("--robustness and --short-side do not go with --boxes")
    from foodedge_trainer.evaluation.boxes import FILE_NAME, evaluate_boxes

    options = {
        name: getattr(given, name) for name in ("split", "skip_classes", "backend", "correct")
    }
    metrics = evaluate_boxes(given.model, given.data, given.out, **options)
    print("{boxes} boxes on {photos} photos (split: {split})".format(**metrics))
    if "f1" in metrics:
        print(
            "precision {precision:.1%}, recall {recall:.1%}, F1 {f1:.1%} "
            "at IoU 0.5 and a score of {threshold:g}\n"
            "mAP {map50:.1%} at IoU 0.5, and {map:.1%} from 0.5 to 0.95".format(**metrics)
        )
    if "false_alarms" in metrics:
        print("{false_alarms:.1%} of the photos without food have a box".format(**metrics))
    print(f"Wrote {given.out / FILE_NAME} and metrics.json")
