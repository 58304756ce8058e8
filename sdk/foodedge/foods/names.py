"""The spellings of a dish's label."""

import unicodedata


def as_label(text: str) -> str:
    """Composed, because macOS and some keyboards keep accents apart from their letters."""
    return unicodedata.normalize("NFC", text)


def display_name(label: str) -> str:
    name = " ".join(label.replace("_", " ").split()) or label
    return name[:1].upper() + name[1:]


def name_key(label: str) -> str:
    """Equal for the spellings of one dish, such as `apple_pie` and `Apple pie`."""
    return display_name(label).casefold()
