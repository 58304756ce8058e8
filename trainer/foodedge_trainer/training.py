"""From a folder of photos to a finished run."""

import dataclasses
import hashlib
import logging
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path

import msgspec
import torch

from foodedge.errors import DataError, SettingsError
from foodedge.imaging.images import Preprocessing
from foodedge_trainer import distributed as ranks
from foodedge_trainer.data.class_names import usual_names
from foodedge_trainer.data.gathering import TrainingData, gather
from foodedge_trainer.data.loading import Loader, as_images, class_indices
from foodedge_trainer.engine.loop import Loop, Metrics
from foodedge_trainer.engine.weight_averaging import finisher
from foodedge_trainer.errors import RunError
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.methods.base import Method
from foodedge_trainer.methods.discriminative import Discriminative
from foodedge_trainer.methods.distill import Distillation
from foodedge_trainer.methods.finetune import FineTuning
from foodedge_trainer.methods.gan import Gan
from foodedge_trainer.methods.ptafd import Ptafd
from foodedge_trainer.methods.wmf import Wmf
from foodedge_trainer.networks import Classifier, Narm, Network, build_network
from foodedge_trainer.networks.inference import logits_of
from foodedge_trainer.runs.folder import RunFolder
from foodedge_trainer.runs.run import Record, Run
from foodedge_trainer.runs.sources import kind_of
from foodedge_trainer.settings import (
    DiscriminativeSettings,
    DistillSettings,
    GanSettings,
    NarmSettings,
    PtafdSettings,
    Settings,
    StudentSettings,
)
from foodedge_trainer.teachers import load_encoder
from foodedge_trainer.teachers.encoder import Encoder
from foodedge_trainer.teachers.own import RunEncoder
from foodedge_trainer.teachers.teacher import Teacher

log = logging.getLogger(__name__)
PHOTOS_SHOWN = 4


def train(
    data: Path | None,
    out: Path,
    settings: Settings,
    *,
    unlabelled: Sequence[Path] = (),
    names: Path | None = None,
) -> Run:
    """Train by the method that the settings belong to. The same call resumes a run.

    `data` may be None where there are `unlabelled` folders and a file of dish `names`.
    """
    hardware, folder = Hardware.choose(settings.device, settings.amp), RunFolder(out)
    ranks.join(on_gpu=not hardware.is_cpu)
    if ranks.from_first(lambda: hardware) != hardware:
        raise SettingsError("these machines differ in device or number format; try --no-amp")
    settings = ranks.from_first(partial(folder.settings_to_use, settings))
    photos = gather(data, settings, unlabelled, names)
    torch.manual_seed(settings.seed)
    model, backbone, terms = _starting_point(settings, photos.labels)
    encoder = None
    if isinstance(settings, StudentSettings) and settings.uses_teacher:
        log.info("Loading the teacher, %s", settings.teacher)
        encoder = load_encoder(settings, hardware)
        terms += encoder.terms
    own_record = Record(
        backbone=backbone,
        preprocessing=Preprocessing(settings.image_size),
        settings=msgspec.to_builtins(settings),
        inputs=hashlib.sha256(photos.digest + (encoder.identity if encoder else b"")).hexdigest(),
        holdout=photos.holdout,
        metrics={},
        terms=tuple(filter(None, dict.fromkeys((settings.terms, *terms)))),
        labels=photos.labels,
        translations=photos.translations,
    )
    with nullcontext() if ranks.rank() else folder.claim():
        record = ranks.from_first(lambda: folder.begin(own_record))
        if record.inputs != own_record.inputs:
            raise DataError("this machine has other photos or teacher weights than the first one")
        if ranks.from_first(lambda: folder.finished):
            log.info("%s is already finished", out)
            return ranks.from_first(lambda: Run.open(out))
        photos = dataclasses.replace(photos, translations=record.translations)  # as it began
        model, metrics = _fit(model, settings, photos, encoder, hardware, folder)
        run = Run(msgspec.structs.replace(record, metrics=metrics), model.cpu())
        ranks.from_first(lambda: folder.finish(run))
    return run


def _fit(
    model: Network,
    settings: Settings,
    photos: TrainingData,
    encoder: Encoder | None,
    hardware: Hardware,
    folder: RunFolder,
) -> tuple[Network, Metrics]:
    model.allow_other_sizes()
    loader = Loader(photos.train, photos.labels, settings, hardware, model.takes)
    finish = finisher(model, settings, loader.sampler.classes)
    teacher = None
    with ranks.first_on_each_machine():
        if encoder:
            names = usual_names(photos.translations, photos.labels)
            live = _is_live(settings, hardware)
            teacher = Teacher(encoder, photos.train, photos.labels, names, live)
            torch.manual_seed(settings.seed)
        method = _method(settings, model, photos, loader, teacher)
        _carry_adapter_over(method, settings.backbone)
        metrics, validate = _validation(photos, loader, teacher)
    where = f"{hardware}, {ranks.count()} processes" if ranks.count() > 1 else hardware
    log.info("Training %s for %d epochs (%s)", model.architecture, loader.epochs, where)
    try:
        model = Loop(method, loader, hardware).run(folder, validate)
    except torch.OutOfMemoryError as error:
        more = 2 * settings.accumulate
        raise RunError(f"the GPU is out of memory; try --accumulate {more}") from error
    finish(model)
    return model, metrics | validate(model)


def _carry_adapter_over(method: Method, start: str) -> None:
    """A new adapter would disturb the features that the starting run fitted to its own."""
    if not isinstance(method, Distillation) or not method.teacher or not kind_of(start):
        return
    earlier = {}
    with suppress(RunError):  # a finished run does not need its checkpoint
        earlier = (RunFolder(Path(start)).load_checkpoint() or {}).get("method", {})
    for name, own in method.adapter.state_dict(prefix="adapter.").items():
        if name in earlier and earlier[name].shape == own.shape:
            own.copy_(earlier[name])


def _is_live(settings: Settings, hardware: Hardware) -> bool:
    mode = settings.teacher_outputs if isinstance(settings, DistillSettings) else "live"
    return mode == "live" or (mode == "auto" and not hardware.is_cpu)


def _method(
    settings: Settings,
    model: Network,
    photos: TrainingData,
    loader: Loader,
    teacher: Teacher | None,
) -> Method:
    classes = loader.sampler.classes
    match settings, model, teacher:
        case GanSettings() as settings, _, _:
            return Gan(model, settings, classes)
        case DiscriminativeSettings() as settings, _, _:
            return Discriminative(model, settings, classes, teacher)
        case DistillSettings() as settings, _, _:
            return Distillation(model, settings, classes, teacher)
        case PtafdSettings() as settings, _, Teacher(encoder=RunEncoder() as encoder) as teacher:
            return Ptafd(model, settings, classes, teacher, encoder)
        case NarmSettings() as settings, Narm() as model, _:
            pool = photos.val or photos.train
            shown = pool[:: max(len(pool) // PHOTOS_SHOWN, 1)][:PHOTOS_SHOWN]
            images = as_images([loader.plain(photo.path) for photo in shown])
            return Wmf(model, settings, classes, images)
    return FineTuning(model, settings, classes)


def _starting_point(
    settings: Settings, labels: tuple[str, ...]
) -> tuple[Network, str, tuple[str, ...]]:
    """The model, its backbone's name in timm, and the terms that its weights come with."""
    name, classes = settings.backbone, len(labels)
    if not kind_of(name):
        name = name.removeprefix("timm/")
        model = build_network(settings, name, classes, settings.image_size, settings.pretrained)
        terms = f"Started from timm's {name} weights ({model.licence or 'licence not stated'})."
        if ":" in name:  # from a hub or a folder, which opening the run must not need
            name, loaded = str(model.architecture), model.state_dict()
            model = build_network(settings, name, classes, settings.image_size, False)
            try:
                model.load_state_dict(loaded)
            except RuntimeError:
                raise SettingsError(f"{settings.backbone} differs from timm's {name}") from None
        return model, name, (terms,) if settings.pretrained else ()
    run = Run.open(name).resized(settings.image_size)
    model = build_network(settings, run.record.backbone, classes, settings.image_size, False)
    if model.backbone.load_state_dict(run.model.backbone.state_dict(), False).unexpected_keys:
        raise SettingsError(f"{name} has layers that this method lacks; use its own recipe")
    if isinstance(model, Classifier) and isinstance(run.model, Classifier):
        model.head = run.model.head_for(run.record.labels, labels)
    return model, run.record.backbone, run.record.terms


def _validation(
    photos: TrainingData, loader: Loader, teacher: Teacher | None
) -> tuple[Metrics, Callable[[Network], Metrics]]:
    """The teacher's score, and a function that scores the student."""
    name, wanted, metrics = "val_top1", class_indices(photos.val, photos.labels), {}
    labelled = any(photo.label for photo in photos.val)
    if teacher and labelled:
        metrics["teacher_val_top1"] = (
            (teacher.classify(photos.val) == wanted).double().mean().item()
        )
        log.info("The teacher's top-1 on validation is %.1f%%", 100 * metrics["teacher_val_top1"])
    elif teacher and photos.val:
        name, wanted = "val_agreement_with_teacher", teacher.classify(photos.val)
    elif not labelled:
        return metrics, lambda model: {}

    def validate(model: Network) -> Metrics:
        own = slice(ranks.rank(), None, ranks.count())  # with no padding, so each counts once
        paths = [photo.path for photo in photos.val[own]]
        found = logits_of(model, paths, loader.plain).argmax(1)
        return {name: ranks.total(int((found == wanted[own].numpy()).sum())) / len(wanted)}

    return metrics, validate
