"""The spellings of a dish's label, and the one rule by which names match."""

import unicodedata
from collections.abc import Iterable
from itertools import chain

# Folders of a data set that are not dishes.
SPLIT_NAMES = {
    **dict.fromkeys(("train", "training", "train600x600"), "train"),
    **dict.fromkeys(("val", "valid", "validation", "val600x600"), "val"),
    **dict.fromkeys(("test", "testing", "test600x600"), "test"),
    **dict.fromkeys(("unlabelled", "unlabeled"), "unlabelled"),
}


def as_label(text: str) -> str:
    """Composed, because macOS and some keyboards keep accents apart from their letters."""
    return unicodedata.normalize("NFC", text)


def display_name(label: str) -> str:
    name = " ".join(label.replace("_", " ").split()) or label
    return name[:1].upper() + name[1:]


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spaces, underscores or Unicode form."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return unicodedata.normalize("NFC", " ".join(folded.replace("_", " ").split()) or folded)


def name_index(*spellings: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Labels by the key of each name, from pairs of a name and its label. The first pair wins."""
    index: dict[str, str] = {}
    for name, label in chain(*spellings):
        index.setdefault(name_key(name), label)
    return index
