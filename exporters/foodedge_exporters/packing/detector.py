"""Passes a bundle's detector on to a new export of the same encoder."""

import logging

from foodedge.bundles.bundle import Bundle
from foodedge.inference.detector import PREFIX
from foodedge_exporters.packing.writer import add_files

log = logging.getLogger(__name__)


def with_detector_of(source: Bundle, bundle: Bundle) -> Bundle:
    old, new = source.manifest, bundle.manifest
    files = {role: source.read(role) for role in old.files if role.startswith(PREFIX)}
    if not files:
        return bundle
    if old.preprocessing.size != new.preprocessing.size:
        log.warning("the source's detector is left out: it takes %d px", old.preprocessing.size)
        return bundle
    return add_files(bundle, files)
