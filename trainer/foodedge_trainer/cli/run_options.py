"""What `train` and `distill` share: a flag for each setting, and a run for each seed."""

import argparse
import logging
from pathlib import Path

from foodedge.errors import DataError, SettingsError
from foodedge_trainer.cli.flags import add_flags, declared
from foodedge_trainer.recipes import recipes_for, resolve
from foodedge_trainer.runs.sources import kind_of

log = logging.getLogger(__name__)


def add_run_options(parser: argparse.ArgumentParser, command: str) -> None:
    kinds = declared(command)
    recipes = ", ".join(recipes_for([kind.method for kind in kinds]))
    parser.add_argument(
        "--unlabelled",
        "--unlabeled",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="further photos, in any folders, for a teacher or the GAN; may be repeated",
    )
    parser.add_argument(
        "--out", type=Path, required=True, metavar="RUN", help="the run's folder; repeat to resume"
    )
    parser.add_argument("--recipe", metavar="NAME", help=f"{recipes}, or a TOML file")
    parser.add_argument(
        "--seeds",
        type=int,
        nargs="+",
        metavar="N",
        help="a run for each, in RUN/seed-N, for `trainer compare`",
    )
    add_flags(parser, kinds)


def train_runs(command: str, arguments: argparse.Namespace, names: Path | None = None) -> None:
    changes = {k: value for k, value in vars(arguments).items() if k in arguments.setting_names}
    seeds, data, unlabelled = arguments.seeds or [], arguments.data, arguments.unlabelled
    if seeds and ("seed" in changes or kind_of(arguments.out)):
        raise SettingsError("--seeds goes without --seed, and needs a folder that is no single run")
    folders = {arguments.out / f"seed-{seed}": {"seed": seed} for seed in seeds}
    plan = {
        out: resolve(command, arguments.recipe, changes | own)
        for out, own in (folders or {arguments.out: {}}).items()
    }
    from foodedge_trainer import distributed as ranks
    from foodedge_trainer.progress import percentages
    from foodedge_trainer.training import train

    for out, settings in plan.items():
        run = train(data, out, settings, unlabelled=unlabelled, names=names)
        if ranks.rank():
            continue
        if "val_top1" in run.record.metrics:
            _score(out, data, settings.device)
        print(f"Finished {out}{percentages(run.record.metrics)}")
    is_first = not ranks.rank()
    ranks.leave()
    if not is_first:
        return
    data = data or unlabelled[0]
    if seeds:
        print(f"Next: trainer compare OTHER_RUNS {arguments.out}")
    elif settings.method_name() == "detector":
        print(f"Next: exporters detector {out} --out BUNDLE")
    else:
        print(f"Next: exporters openvino {out} --data {data} --out BUNDLE")


def _score(run: Path, data: Path, device: str) -> None:
    """Leaves the held-out predictions in a finished run, for `report` and `compare`."""
    from foodedge_trainer.evaluation.evaluate import evaluate
    from foodedge_trainer.reports.predictions import FILE_NAME

    try:
        if not (run / FILE_NAME).exists():
            evaluate(run, data, run, device=device)
    except DataError as error:
        log.warning("the run is finished, but has no %s: %s", FILE_NAME, error)
