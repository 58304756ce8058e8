"""What is exported: a run, a bundle that has its float weights, or SigLIP with dish names."""

import copy
import dataclasses
import logging
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from foodedge import SettingsError
from foodedge.bundles.bundle import LARGE, Bundle, Model
from foodedge.bundles.manifest import Manifest, Thresholds
from foodedge.foods.vocabulary import category_of
from foodedge.scoring.open_set import OpenSetHead
from foodedge_exporters.options import Options
from foodedge_trainer.data.class_names import usual_names
from foodedge_trainer.runs.run import Run
from foodedge_trainer.runs.sources import kind_of

log = logging.getLogger(__name__)


class Source(NamedTuple):
    run: Run
    manifest: Manifest  # all of it but what describes the graph is passed on
    open_set: OpenSetHead | None = None  # without one, it is fitted to the photos
    bundle: Bundle | None = None


def open_source(model: Model, data: Path | None, options: Options) -> Source:
    if options.is_large:
        return _large(data, options)
    if data is None:
        raise SettingsError("give --data, to calibrate and compare on")
    run = Run.open(model)
    if options.image_size:
        run = run.resized(options.image_size)
    if options.glance_size and not _takes_smaller(run, options.glance_size):
        raise SettingsError(
            f"--glance-size must be from 32 px up to the model's {run.record.preprocessing.size}, "
            f"and a size that {run.model.architecture} takes"
        )
    if kind_of(model) == "run":
        return Source(run, _manifest_of(run))
    bundle = Bundle.open(model)
    return Source(run, bundle.manifest, OpenSetHead.of(bundle), bundle)


def with_inherited(options: Options, source: Source) -> Options:
    """What was not chosen is as the source has it."""
    glance_size, second_look = options.glance_size, options.second_look
    if glance_size is None:
        glance_size = source.manifest.glance_size
        if glance_size and (options.qat_steps or not _takes_smaller(source.run, glance_size)):
            cause = "--qat" if options.qat_steps else "this --image-size"
            log.warning("the source's early exit is left out: it does not go with %s", cause)
            glance_size = 0
    if second_look is None:
        second_look = source.manifest.thresholds.second_look > 0
    return dataclasses.replace(options, glance_size=glance_size, second_look=second_look)


def _large(data: Path | None, options: Options) -> Source:
    if any(Path(LARGE).glob("weights*.safetensors")):
        raise SettingsError(f"there is a model in ./{LARGE}; write that to export it, or rename it")
    if data is None and options.bits == "int8" and options.target != "openvino":
        raise SettingsError("INT8 in ONNX needs photos; give --data, or use `exporters openvino`")
    from foodedge_exporters.heads.large import by_name  # transformers is slow to import

    run, open_set, thresholds = by_name(options.names, data, options.encoder)
    return Source(run, replace(_manifest_of(run), thresholds=thresholds), open_set)


def _manifest_of(run: Run) -> Manifest:
    record, categories = run.record, tuple(map(category_of, run.record.labels))
    return Manifest(
        graph_format="onnx",
        precision="fp32",
        method="",
        files={},
        preprocessing=record.preprocessing,
        thresholds=Thresholds(same_dish=0.5),  # suits an open-set head that is fitted to photos
        accuracy=(),
        holdout=record.holdout,
        terms=record.terms,
        labels=record.labels,
        names=usual_names(record.translations, record.labels),
        translations=record.translations,
        categories=categories if any(categories) else (),
        trained_on_noise=any(map(record.settings.get, ("degraded_share", "noise"))),
    )


def _takes_smaller(run: Run, size: int) -> bool:
    model = copy.deepcopy(run.model)
    model.allow_other_sizes()
    return 32 <= size < run.record.preprocessing.size and model.takes(size)
