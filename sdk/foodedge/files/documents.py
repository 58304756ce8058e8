"""The versioned JSON files that describe bundles, menus and runs."""

from typing import TypeVar

import msgspec

from foodedge.files.migrations import STEPS


class Document(msgspec.Struct, frozen=True, kw_only=True):
    """A subclass gives both fields a default: its format's name, and the version it writes."""

    format: str
    version: int

    def to_json(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self)) + b"\n"


D = TypeVar("D", bound=Document)


def parse(content: bytes, kind: type[D]) -> D:
    """Raises ValueError for a file that is damaged, foreign or from a newer release."""
    own = {field.name: field.default for field in msgspec.structs.fields(kind)}
    text = content.decode("utf-8-sig")
    try:
        found = msgspec.json.decode(text, type=Document)
        if found.format != own["format"]:
            raise ValueError(f"its format is {found.format!r}, not {own['format']!r}")
        if found.version > own["version"]:
            raise ValueError(
                f"it has format version {found.version}, and this release reads up to "
                f"{own['version']}; upgrade foodedge"
            )
        steps = [
            step
            for (format, version), step in STEPS.items()
            if format == found.format and version >= found.version
        ]
        if not steps:
            return msgspec.json.decode(text, type=kind)
        document = msgspec.json.decode(text)
        for step in steps:
            step(document)
        return msgspec.convert(document | {"version": own["version"]}, kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from error
    except (AttributeError, KeyError, TypeError) as error:  # from a step
        raise ValueError(f"it is damaged ({error!r})") from error
