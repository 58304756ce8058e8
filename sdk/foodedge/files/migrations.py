"""Brings what older releases stored up to date. No other code knows of their formats.

Each step changes a document's JSON in place, from one version to the next. A version with no
step only lacks keys that have defaults.
"""

from collections.abc import Callable
from typing import Any

Json = dict[str, Any]
_PROTOTYPE_KEYS = {"place": "mean", "seal": "digest", "spread": "residuals"}


def _bundle_3(manifest: Json) -> None:
    if "judge" in manifest["files"]:
        manifest["files"]["open_set"] = manifest["files"].pop("judge")


def _menu_1(menu: Json) -> None:
    for dish in menu.get("dishes", ()):
        if memory := dish.pop("memory", None):
            dish["prototype"] = {_PROTOTYPE_KEYS.get(key, key): memory[key] for key in memory}


def _run_1(run: Json) -> None:
    """It had two methods and no degraded photos, and it resumes as it began."""
    method = "distill" if "teacher" in run["settings"] else "finetune"
    run["settings"] = {"method": method, "degraded_share": 0.0} | run["settings"]
    run["pinned"] = ["degraded_share"]


STEPS: dict[tuple[str, int], Callable[[Json], None]] = {
    ("foodedge-bundle", 3): _bundle_3,
    ("foodedge-menu", 1): _menu_1,
    ("foodedge-run", 1): _run_1,
}
# Of a bundle's reference arrays, up to version 3.
ARRAY_NAMES = {"images": "input/image", "logits": "output/logits", "embedding": "output/embedding"}
