"""`large`: SigLIP and a list of dish names as a model, with no training."""

import logging
from pathlib import Path

import torch

from foodedge.bundles.bundle import Bundle
from foodedge.bundles.manifest import Holdout, Thresholds
from foodedge.scoring.open_set import OpenSetHead
from foodedge_exporters.heads.zero_shot import from_names
from foodedge_trainer.config import SIGLIP, Settings
from foodedge_trainer.data.class_names import Translations, names_in_order, usual_names
from foodedge_trainer.data.dataset import Dataset, check_labels, choose_labels, read_dataset
from foodedge_trainer.data.name_lists import read_names
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.runs.run import Record, Run
from foodedge_trainer.teachers.siglip import NamedSiglip, SiglipEncoder

log = logging.getLogger(__name__)


def by_name(
    names: Path | None, data: Path | None, model: str | None
) -> tuple[Run, OpenSetHead, Thresholds]:
    """The dishes are those of the list, or else of the data's folders, or else `nano`'s."""
    holdout = Holdout(Settings().val_fraction, 0)
    dataset = read_dataset(data, holdout) if data else None
    labels, translations = _dishes(names, dataset)
    ordered = names_in_order(translations, labels)
    model = model or SIGLIP
    log.info("Reading %d dish names with %s", len(labels), model)
    encoder = SiglipEncoder(model, Hardware(torch.device("cpu"), torch.float32))
    head, open_set, thresholds = from_names(encoder, usual_names(ordered, labels))
    record = Record(
        backbone=Path(model).name,
        preprocessing=encoder.preprocessing,
        settings={},
        inputs="",
        holdout=dataset.holdout if dataset else holdout,
        metrics={},
        terms=(f"The image encoder of {Path(model).name}, under that model's licence.",),
        labels=labels,
        translations=ordered,
    )
    return Run(record, NamedSiglip(encoder, head.weight).eval()), open_set, thresholds


def _dishes(names: Path | None, dataset: Dataset | None) -> tuple[tuple[str, ...], Translations]:
    if names:
        labels = tuple(read_names(names))
        check_labels(labels)
        return labels, {}
    if dataset and any(photo.label for photo in dataset.train):
        return choose_labels(dataset, None), dataset.names
    return Bundle.open("nano").manifest.labels, {}
