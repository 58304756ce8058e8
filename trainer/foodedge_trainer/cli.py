"""The `trainer` command. Torch is imported only once the arguments are known to be good."""

import argparse
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, get_args, get_origin

import msgspec

from foodedge.cli.common import Parser, add_backend_option, add_correction_option
from foodedge_trainer.recipes import recipes_for, resolve
from foodedge_trainer.settings import COMMANDS, method_of

DATA_HELP = "one folder of photos for each dish, with or without train/val/test above them"


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="trainer", description="Train, distil and score food recognisers.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add_command(name: str, summary: str, action: Any) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(action=action)
        return command

    train = add_command("train", "Train a model on labels.", partial(_train, "train"))
    train.add_argument("--data", type=Path, required=True, metavar="DIR", help=DATA_HELP)
    train.set_defaults(unlabelled=[], names=None)
    _add_run_options(train, "train")

    distill = add_command(
        "distill", "Train a compact student from a teacher.", partial(_train, "distill")
    )
    distill.add_argument("--data", type=Path, metavar="DIR", help=DATA_HELP)
    distill.add_argument(
        "--unlabelled",
        "--unlabeled",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="further photos, in any folders, for the teacher to label; may be repeated",
    )
    distill.add_argument(
        "--names", type=Path, metavar="FILE", help="dish names, one on each line; needs no labels"
    )
    _add_run_options(distill, "distill")

    score = add_command("evaluate", "Score a model, and write its predictions.", _evaluate)
    score.add_argument("model", metavar="RUN|BUNDLE|NAME", help="what to score")
    score.add_argument("--data", type=Path, required=True, metavar="DIR", help=DATA_HELP)
    score.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="DIR",
        help="for predictions.csv and metrics.json",
    )
    score.add_argument(
        "--split", default="auto", help="test, val, train or all (default: the held-out photos)"
    )
    score.add_argument(
        "--robustness",
        action="store_true",
        help="also score under noise, low light, JPEG, blur and colour cast: a table and a plot",
    )
    score.add_argument(
        "--short-side",
        type=int,
        metavar="PX",
        help="the size at which photos are degraded (default: 224, or a larger model's own)",
    )
    add_correction_option(score)
    add_backend_option(score)
    return parser.run(argv, extra="train")


def _add_run_options(parser: argparse.ArgumentParser, command: str) -> None:
    parser.add_argument(
        "--out", type=Path, required=True, metavar="RUN", help="the run's folder; repeat to resume"
    )
    parser.add_argument(
        "--recipe", metavar="NAME", help=f"{', '.join(recipes_for(command))}, or a TOML file"
    )
    kinds, added = COMMANDS[command], set()
    common = parser.add_argument_group("settings", "Each overrides the recipe.")
    for kind in kinds:
        own = parser.add_argument_group(f"settings of the method {method_of(kind)}")
        for field in msgspec.structs.fields(kind):
            if field.name not in added:
                shared = all(field.name in other.__struct_fields__ for other in kinds)
                _add_setting(common if shared else own, field)
                added.add(field.name)
    parser.set_defaults(setting_names=added)


def _add_setting(group: Any, field: msgspec.structs.FieldInfo) -> None:
    plain_type, meta = get_args(field.type)
    options: dict[str, Any] = {"metavar": "N" if plain_type in (int, float) else "TEXT"}
    default = str(field.default)
    if plain_type is float:
        options["type"] = float
    elif plain_type is bool:
        options = {"action": argparse.BooleanOptionalAction}
    elif get_origin(plain_type) is tuple:
        options = {"metavar": "N", "type": float, "nargs": len(field.default) or "+"}
        default = " ".join(map(str, field.default))
    group.add_argument(
        f"--{field.name.replace('_', '-')}",
        default=argparse.SUPPRESS,
        help=meta.description + (f" (default: {default})" if default else ""),
        **options,
    )


def _train(command: str, arguments: argparse.Namespace) -> None:
    given = vars(arguments)
    changes = {key: value for key, value in given.items() if key in arguments.setting_names}
    settings = resolve(command, arguments.recipe, changes)
    from foodedge_trainer.progress import percentages
    from foodedge_trainer.training import train

    run = train(
        arguments.data,
        arguments.out,
        settings,
        unlabelled=arguments.unlabelled,
        names=arguments.names,
    )
    print(f"Finished {arguments.out}{percentages(run.record.metrics)}")
    out, data = arguments.out, arguments.data or arguments.unlabelled[0]
    if run.model.export_obstacle:
        print(f"Next: {run.distil_command(out, data)}")
    else:
        print(f"Next: exporters openvino {out} --data {data} --out BUNDLE")


def _evaluate(arguments: argparse.Namespace) -> None:
    from foodedge_trainer.evaluation import evaluate

    metrics = evaluate(
        arguments.model,
        arguments.data,
        arguments.out,
        split=arguments.split,
        backend=arguments.backend,
        correct=arguments.correct,
        robustness=arguments.robustness,
        short_side=arguments.short_side,
    )
    print(
        "top-1 {top1:.1%}, top-5 {top5:.1%} on {photos} photos (split: {split})".format(**metrics)
    )
    print(f"Wrote {arguments.out / 'predictions.csv'}")
    if arguments.robustness:
        import rich

        from foodedge_trainer.robustness_report import as_table

        print(f"\nReduced to {metrics['short_side']} px on the short side, and then degraded:")
        rich.print(as_table(metrics["robustness"]))
        print(f"Wrote {arguments.out / 'robustness.csv'} and robustness.png")
