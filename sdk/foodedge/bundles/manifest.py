"""`bundle.json`: what a bundle holds, and how its outputs are read."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from foodedge.errors import SettingsError
from foodedge.files.documents import Document
from foodedge.imaging.images import Preprocessing

Precision = Literal["int8", "fp16", "fp32"]
GraphFormat = Literal["onnx", "openvino"]


class File(Struct, frozen=True):
    name: Annotated[str, Meta(pattern=r"^\w[\w.-]*$")]  # never a path out of the folder
    sha256: str


class Thresholds(Struct, frozen=True):
    """Set on held-out photos."""

    recognized: Annotated[float, Meta(ge=0, le=1)] = 0.5  # the lowest confidence with that status
    temperature: Annotated[float, Meta(gt=0)] = 1.0  # divides the logits
    familiar: float = -1.0  # the lowest familiarity of a dish that is recognised
    food: float = 0.0  # the lowest log odds of food
    food_margin: float = 0.0  # how far above that they must be for a dish to be recognised
    glance: float = 0.4  # the margin in probability that allows an early exit
    second_look: float = 0.0  # the margin below which test-time augmentation is used
    same_dish: float = 0.6  # the lowest similarity to a prototype on a menu
    menu_sharpness: Annotated[float, Meta(gt=0)] = 30.0  # from similarity to log odds
    disagreement: float = 0.0  # the similarity that is lost where the head names another food
    on_menu: float = 0.0  # what being on a menu adds to a label's logit
    box: Annotated[float, Meta(ge=0, le=1)] = 0.4  # the lowest score of a box from the detector


class Accuracy(Struct, frozen=True):
    """The bundle beside the float model that it came from, on the same photos."""

    split: str
    backend: str
    photos: int
    agreement: float
    top1: float | None  # None where the photos have no labels
    source_top1: float | None


class Holdout(Struct, frozen=True):
    """How validation photos are drawn from a folder that has none of its own."""

    fraction: float
    seed: int
    drawn_from: str = ""  # digests of a sample of that folder's files, to know it again by

    def same_folder(self, other: "Holdout") -> bool:
        """True even after photos have been added or removed."""
        return not set(self.drawn_from.split()).isdisjoint(other.drawn_from.split())


class Cost(Struct, frozen=True):
    parameters: int
    macs: int  # multiply-adds for one photo, which most papers call FLOPs


class Manifest(Document, frozen=True, kw_only=True):
    format: str = "foodedge-bundle"
    version: int = 4
    graph_format: GraphFormat
    precision: Precision
    method: str
    files: dict[str, File]
    preprocessing: Preprocessing
    thresholds: Thresholds
    accuracy: tuple[Accuracy, ...]
    holdout: Holdout
    terms: tuple[str, ...]
    labels: tuple[str, ...]
    names: tuple[str, ...]
    translations: dict[str, tuple[str, ...]] = {}  # names, by language
    aliases: dict[str, tuple[str, ...]] = {}  # by label
    categories: tuple[str, ...] = ()  # one for each label, or none at all
    cost: Cost | None = None
    trained_on_noise: bool = False
    glance_size: int = 0  # a smaller input that the graph takes too, for an early exit

    def __post_init__(self) -> None:
        lists = (self.labels, set(self.labels), self.names, *self.translations.values())
        if len({*map(len, lists), len(self.categories or self.labels)}) > 1:
            raise ValueError("each label must stand once, with one name")
        if self.glance_size and not 16 <= self.glance_size < self.preprocessing.size:
            raise ValueError("glance_size must be from 16 up to the full size")

    @property
    def sizes(self) -> tuple[int, ...]:
        """The sides of the squares that the graph takes, in rising order."""
        return tuple(filter(None, (self.glance_size, self.preprocessing.size)))

    @property
    def digest(self) -> str:
        """Differs between two bundles whose projected embeddings do."""
        roles = ("graph", "graph_weights", "open_set", "detector_graph")
        return "".join(self.files[role].sha256[:16] for role in roles if role in self.files)

    def names_in(self, language: str | None) -> tuple[str, ...]:
        if language is None:
            return self.names
        if language not in self.translations:
            known = ", ".join(self.translations) or "only its usual ones"
            raise SettingsError(f"this model has no names in {language!r}; it has {known}")
        return self.translations[language]
