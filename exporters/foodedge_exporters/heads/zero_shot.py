"""A head and an open-set head from SigLIP's text encoder. No photo is needed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from foodedge.bundles.head import Head
from foodedge.bundles.manifest import Thresholds
from foodedge.foods.vocabulary import Entry
from foodedge.scoring.open_set import OpenSetHead
from foodedge.vectors import Floats, unit
from foodedge_trainer.teachers.siglip import SiglipEncoder

FOOD = (
    "food, a dish of food, a meal on a plate, a meal on a table, a tray of food, a dessert, "
    "a cake, a soup, a salad, noodles, rice, meat, seafood, bread, a snack, fruit, vegetables, "
    "a drink"
).split(", ")
NOT_FOOD = (
    "an empty plate, an empty bowl, an empty tray, cutlery, an empty cup, an empty table, a desk, "
    "a laptop, a phone, a room, a kitchen, a person, a face, a hand, an animal, a bird, a dog, "
    "an insect, a fish in the water, a plant, a flower, a landscape, a building, a street, "
    "a vehicle, a machine, a tool, furniture, clothes, a toy, a musical instrument, an object, "
    "a document, a screenshot, a texture, static noise"
).split(", ")
# A vocabulary's prompts with their weights, and the logit of each grade of prior.
PROMPTS = {"{name}": 4, "a photo of {name}, {appearance}.": 1}
PRIOR_LOGITS = {1: 0.0, 2: 0.7, 3: 1.4, 4: 2.1, 5: 2.8, 6: 4.6}
COMMON = 5  # from this prior up, a food is a sign of food: a lone egg is not like "a meal"
_NO_BIAS = ((0, 0), (0, 1))
# Both are for SigLIP 2 B/16. docs/vocabulary.md says how they were set.
FOR_A_VOCABULARY = Thresholds(
    recognized=0.65, food=-0.5, same_dish=0.76, menu_sharpness=100, disagreement=0.1, on_menu=2.0
)
FOR_NAMES = Thresholds(
    recognized=0.735,
    temperature=0.9,
    familiar=0.119,
    food=-0.65,
    same_dish=0.76,
    menu_sharpness=100,
)


class Heads(NamedTuple):
    head: Head
    open_set: OpenSetHead
    thresholds: Thresholds


def from_vocabulary(encoder: SiglipEncoder, entries: Sequence[Entry]) -> Heads:
    """It covers most food, so no dish has to be told from an unknown one."""
    texts = ([prompt.format(**entry._asdict()) for entry in entries] for prompt in PROMPTS)
    rows = np.average(list(map(encoder.embed_texts, texts)), 0, list(PROMPTS.values())).astype("f4")
    priors = np.array([PRIOR_LOGITS[entry.prior] for entry in entries], np.float32)
    # Eighths move a logit by about 0.04, and make the head two fifths smaller.
    head = Head(np.round(8 * encoder.logit_scale * unit(rows)) / 8, priors)
    open_set = _open_set(encoder, rows[:0])
    common = np.pad(head.weight[[entry.prior >= COMMON for entry in entries]], _NO_BIAS)
    return Heads(head, replace(open_set, food=np.vstack([open_set.food, common])), FOR_A_VOCABULARY)


def from_names(encoder: SiglipEncoder, names: Sequence[str]) -> Heads:
    """With no priors or descriptions, bare names do best."""
    rows = encoder.embed_texts(names)
    head = Head(encoder.logit_scale * rows, np.zeros(len(rows), np.float32))
    return Heads(head, _open_set(encoder, rows), FOR_NAMES)


def _open_set(encoder: SiglipEncoder, dishes: Floats) -> OpenSetHead:
    food, not_food = (
        encoder.embed_texts([f"a photo of {thing}." for thing in things])
        for things in (FOOD, NOT_FOOD)
    )
    width = dishes.shape[1]
    return OpenSetHead(
        centre=np.zeros(width, np.float32),
        projection=np.eye(width, dtype=np.float32),
        dishes=dishes,
        others=dishes[:0],
        food=np.pad(encoder.logit_scale * np.vstack([food, dishes]), _NO_BIAS),
        not_food=np.pad(encoder.logit_scale * not_food, _NO_BIAS),
    )
