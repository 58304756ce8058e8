"""Mixed precision: the layers that lose most in INT8 stay in float.

Those are the earliest, and the depthwise ones, whose channels differ widely in range
(Wu et al., 2020, arXiv:2004.09602, call this partial quantisation).
"""

from collections.abc import Iterator, Mapping


def float_layers(depthwise: Mapping[str, bool]) -> Iterator[tuple[str, list[str]]]:
    """A description and the layers of each choice. `depthwise` has every layer, in order."""
    for part, share in (("tenth", 0.1), ("half", 0.5)):
        early = share * len(depthwise)
        names = [name for depth, name in enumerate(depthwise) if depthwise[name] or depth < early]
        yield f"depthwise layers and the first {part} in float", names
