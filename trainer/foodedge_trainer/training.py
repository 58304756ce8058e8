"""From a folder of photos to a finished run."""

import dataclasses
import hashlib
import logging
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import torch

from foodedge.bundles.bundle import Bundle
from foodedge.bundles.head import Head
from foodedge.errors import DataError, SettingsError
from foodedge.imaging.images import Preprocessing
from foodedge_trainer import distributed as ranks
from foodedge_trainer.config import Settings, Teaching
from foodedge_trainer.data.gathering import TrainingData, gather
from foodedge_trainer.data.loading import DecodedPhotos, Loader, class_indices
from foodedge_trainer.data.screening import readable, unseen
from foodedge_trainer.engine.loop import Loop, Metrics
from foodedge_trainer.engine.weight_averaging import final_adjustment
from foodedge_trainer.errors import RunError
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.methods import METHODS
from foodedge_trainer.methods.base import Method, Start, Task
from foodedge_trainer.methods.detector import DetectorSettings
from foodedge_trainer.networks import Classifier, Network
from foodedge_trainer.networks.inference import logits_of
from foodedge_trainer.runs.folder import RunFolder
from foodedge_trainer.runs.run import Record, Run
from foodedge_trainer.runs.sources import kind_of, label_finder_of, trained_on
from foodedge_trainer.teachers.encoder import RunEncoder, TeacherEncoder
from foodedge_trainer.teachers.graph import GraphEncoder, identity_of
from foodedge_trainer.teachers.teacher import Teacher

log = logging.getLogger(__name__)
SAMPLE_SIZE = 64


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
    if isinstance(settings, DetectorSettings):
        from foodedge_trainer.detector_training import train_detector  # it alone needs onnx

        if not data or unlabelled or names:
            raise DataError("a detector learns from --data alone; put photos without food there")
        return train_detector(data, folder, settings, hardware)
    earlier = Run.open(settings.backbone) if kind_of(settings.backbone) else None
    photos = gather(data, settings, unlabelled, names, earlier.trained_on if earlier else b"")
    torch.manual_seed(settings.seed)
    model, backbone, terms = _start(settings, photos, earlier)
    encoder = None
    if teaching := settings.teaching():
        encoder, teachers_terms = _teachers_encoder(teaching, hardware)
        terms += teachers_terms
    own_record = Record(
        backbone=backbone,
        preprocessing=Preprocessing(settings.image_size, model.fit),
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
        run = Run(msgspec.structs.replace(record, metrics=metrics), model.cpu(), photos.trained_on)
        ranks.from_first(lambda: folder.finish(run))
    return run


def _fit(
    model: Network,
    settings: Settings,
    photos: TrainingData,
    encoder: TeacherEncoder | None,
    hardware: Hardware,
    folder: RunFolder,
) -> tuple[Network, Metrics]:
    kind: Any = METHODS[settings.method_name()]
    model.allow_other_sizes()
    hooks = (model.takes, kind.sampler, kind.augmentation)
    loader = Loader(photos.train, photos.labels, settings, hardware, *hooks)
    adjust = final_adjustment(model, settings, loader.sampler.classes)
    teacher = None
    with ranks.first_on_each_machine():
        if encoder and (teaching := settings.teaching()):
            live = teaching.outputs in (("live",) if hardware.is_cpu else ("live", "auto"))
            teacher = Teacher(encoder, photos.train, photos.labels, photos.names, live)
            torch.manual_seed(settings.seed)
        task = Task(loader.sampler.classes, teacher, loader.first(SAMPLE_SIZE), photos.val)
        method = kind(model, settings, task)
        _carry_over(method, settings.backbone)
        plain = DecodedPhotos(Preprocessing(settings.image_size, model.fit), settings.cache_gb / 10)
        metrics, validate = _validation(photos, plain, teacher)
    where = f"{hardware}, {ranks.count()} processes" if ranks.count() > 1 else hardware
    log.info("Training %s for %d epochs (%s)", model.architecture, loader.epochs, where)
    try:
        model = Loop(method, loader, hardware).run(folder, validate)
    except torch.OutOfMemoryError as error:
        more = 2 * settings.accumulate
        raise RunError(f"the GPU is out of memory; try --accumulate {more}") from error
    adjust(model)
    return model, metrics | validate(model)


def _start(settings: Settings, photos: TrainingData, earlier: Run | None) -> Start:
    kind, name, size = METHODS[settings.method_name()], settings.backbone, settings.image_size
    if not earlier:
        return kind.start(settings, photos.names)
    run = earlier.resized(size)
    model = kind.network(run.record.backbone, len(photos.labels), size, False, settings)
    if model.backbone.load_state_dict(run.model.backbone.state_dict(), False).unexpected_keys:
        raise SettingsError(f"{name} has layers that this method lacks; use its own recipe")
    alike = model.scores_by_embedding == run.model.scores_by_embedding
    if alike and isinstance(model, Classifier) and isinstance(run.model, Classifier):
        model.head = run.model.head_for(run.rows_of(photos.labels))
    return Start(model, run.record.backbone, run.record.terms)


def _carry_over(method: Method, start: str) -> None:
    if method.carried_over and kind_of(start):
        with suppress(RunError):  # a finished run does not need its checkpoint
            earlier = (RunFolder(Path(start)).load_checkpoint() or {}).get("method", {})
            own = method.state_dict()
            for name in set(method.carried_over).intersection(own, earlier):
                if own[name].shape == earlier[name].shape:
                    own[name].copy_(earlier[name])


def _teachers_encoder(
    teaching: Teaching, hardware: Hardware
) -> tuple[TeacherEncoder, tuple[str, ...]]:
    """With the terms that a student inherits."""
    source, path = teaching.source, Path(teaching.source)
    if not source:
        raise RunError("this recipe needs --teacher RUN, or --logit-weight 0 to go without one")
    log.info("Loading the teacher, %s", source)
    bundle = Bundle.open(source) if kind_of(source) == "bundle" else None
    head = bundle and Head.of(bundle)
    if bundle and head and (hardware.is_cpu or "run" not in bundle.manifest.files):
        graph = GraphEncoder(bundle, head, label_finder_of(bundle), trained_on(bundle))
        return graph, bundle.manifest.terms
    if kind_of(source):
        run = Run.open(source)
        encoder = RunEncoder(
            run.model, run.record.preprocessing, run.rows_of, hardware, run.trained_on
        )
        if bundle and head:  # so that a run can resume on a CPU, where the graph teaches
            encoder.identity = identity_of(bundle)
        return encoder, run.record.terms
    if path.parent.name not in ("", "google") and path.parent.is_dir() and not path.exists():
        raise RunError(f"there is no teacher at {source}")  # a mistyped run is not sent to the hub
    from foodedge_trainer.teachers.siglip import SiglipEncoder  # transformers is slow to import

    terms = f"Distilled from {path.name}, under that model's licence."
    return SiglipEncoder(source, hardware), (terms,)


def _validation(
    photos: TrainingData, prepare: DecodedPhotos, teacher: Teacher | None
) -> tuple[Metrics, Callable[[Network], Metrics]]:
    """The teacher's score, and a function that scores the student."""
    name, wanted, metrics = "val_top1", class_indices(photos.val, photos.labels), {}
    labelled = any(photo.label for photo in photos.val)
    if teacher and labelled:
        seen = teacher.encoder.trained_on
        if new := unseen(readable(photos.val), seen) if seen else photos.val:
            right = teacher.classify(new) == class_indices(new, photos.labels)
            metrics["teacher_val_top1"] = top1 = right.double().mean().item()
            log.info("The teacher's top-1 on validation is %.1f%%", 100 * top1)
    elif teacher and photos.val:
        name, wanted = "val_agreement_with_teacher", teacher.classify(photos.val)
    elif not labelled:
        return metrics, lambda model: {}

    def validate(model: Network) -> Metrics:
        own = slice(ranks.rank(), None, ranks.count())  # with no padding, so each counts once
        paths = [photo.path for photo in photos.val[own]]
        found = logits_of(model, paths, prepare).argmax(1)
        return {name: ranks.total(int((found == wanted[own].numpy()).sum())) / len(wanted)}

    return metrics, validate
