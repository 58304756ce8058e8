"""`large`: SigLIP and a list of dish names as a model, with no training."""

import logging
from pathlib import Path

import numpy as np
import torch

from foodedge.bundles.bundle import Bundle
from foodedge.bundles.manifest import Holdout, Thresholds
from foodedge.scoring.open_set import OpenSetHead
from foodedge.vectors import Floats, unit
from foodedge_trainer.data.class_names import Translations, names_in_order, usual_names
from foodedge_trainer.data.dataset import Dataset, check_labels, choose_labels, read_dataset
from foodedge_trainer.data.name_lists import read_names
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.runs.run import Record, Run
from foodedge_trainer.settings import DistillSettings
from foodedge_trainer.teachers.siglip import NamedSiglip, SiglipEncoder

log = logging.getLogger(__name__)

FOOD = (
    "food, a dish of food, a meal on a plate, a dessert, a cake, a soup, a salad, noodles, rice, "
    "meat, seafood, bread, a snack, fruit, vegetables, a drink"
).split(", ")
NOT_FOOD = (
    "an empty plate, an empty bowl, an empty tray, cutlery, an empty cup, an empty table, a desk, "
    "a laptop, a phone, a room, a kitchen, a person, a face, a hand, an animal, a bird, a dog, "
    "an insect, a fish in the water, a plant, a flower, a landscape, a building, a street, "
    "a vehicle, a machine, a tool, furniture, clothes, a toy, a musical instrument, an object, "
    "a document, a screenshot, a texture, static noise"
).split(", ")
# Set for SigLIP 2 B/16 on Food-101 training photos. Labelled photos replace the first four.
THRESHOLDS = Thresholds(
    recognized=0.735,
    temperature=0.9,
    familiar=0.119,
    food=-0.65,
    same_dish=0.76,
    menu_sharpness=100,
)


def by_name(
    names: Path | None, data: Path | None, model: str | None
) -> tuple[Run, OpenSetHead, Thresholds]:
    """The dishes are those of the list, or else of the data's folders, or else `base`'s."""
    holdout = Holdout(DistillSettings().val_fraction, 0)
    dataset = read_dataset(data, holdout) if data else None
    labels, translations = _dishes(names, dataset)
    ordered = names_in_order(translations, labels)
    model = model or DistillSettings().teacher
    log.info("Reading %d dish names with %s", len(labels), model)
    encoder = SiglipEncoder(model, Hardware(torch.device("cpu"), torch.float32))
    network = NamedSiglip(encoder, usual_names(ordered, labels)).eval()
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
    return Run(record, network), _judge(encoder, network.head.weight.detach().numpy()), THRESHOLDS


def _dishes(names: Path | None, dataset: Dataset | None) -> tuple[tuple[str, ...], Translations]:
    if names:
        labels = tuple(read_names(names))
        check_labels(labels)
        return labels, {}
    if dataset and any(photo.label for photo in dataset.train):
        return choose_labels(dataset, None), dataset.names
    return Bundle.open("base").manifest.labels, {}


def _judge(encoder: SiglipEncoder, dishes: Floats) -> OpenSetHead:
    def texts(things: list[str]) -> Floats:
        return np.stack([encoder.embed_text(f"a photo of {thing}.").numpy() for thing in things])

    def scores(rows: Floats) -> Floats:
        return np.pad(rows * np.linalg.norm(dishes[0]), ((0, 0), (0, 1)))

    width, food = dishes.shape[1], texts(FOOD)
    return OpenSetHead(
        centre=np.zeros(width, np.float32),
        projection=np.eye(width, dtype=np.float32),
        dishes=unit(dishes),
        others=food[:0],
        food=scores(np.vstack([food, unit(dishes)])),
        not_food=scores(texts(NOT_FOOD)),
    )
