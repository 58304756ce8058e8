"""The user's list of dish names."""

import unicodedata
from pathlib import Path

from foodedge.errors import DataError
from foodedge.files.text_files import read_text
from foodedge.foods.names import as_label, name_key


def read_names(path: Path) -> list[str]:
    """One dish on each line. Blank lines, `#` comments and repeats are passed over."""
    names: dict[str, str] = {}
    for number, line in enumerate(read_text(path).splitlines(), 1):
        visible = "".join(c for c in line.strip() if unicodedata.category(c) != "Cf")
        if any(unicodedata.category(c) == "Cc" for c in visible):
            raise DataError(
                f"line {number} of {path} has a tab or another control character; "
                "give one dish name on each line, in UTF-8"
            )
        name = as_label(" ".join(visible.split()))
        if name and not name.startswith("#"):
            names.setdefault(name_key(name), name)
    if not names:
        raise DataError(f"{path} lists no dishes")
    return list(names.values())
