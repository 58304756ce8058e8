"""From a folder of photos to a finished run."""

import hashlib
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
import torch

from foodedge.bundle import Holdout
from foodedge.images import Preprocessing
from foodedge_trainer.data.class_names import names_in_order, usual_names
from foodedge_trainer.data.dataset import (
    choose_labels,
    labelled_if_any,
    match_labels,
    read_dataset,
    read_unlabelled,
)
from foodedge_trainer.data.labels import read_names
from foodedge_trainer.data.photos import Photo
from foodedge_trainer.data.screening import readable
from foodedge_trainer.errors import DataError, RunError
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.inference import logits_of
from foodedge_trainer.loading import Loader, as_images, class_indices
from foodedge_trainer.loop import Loop, Metrics
from foodedge_trainer.methods.base import Method
from foodedge_trainer.methods.distill import Distillation
from foodedge_trainer.methods.finetune import FineTuning
from foodedge_trainer.methods.ptafd import Ptafd
from foodedge_trainer.methods.wmf import Wmf
from foodedge_trainer.networks import Classifier, Narm, Network, build_network
from foodedge_trainer.run_folder import RunFolder
from foodedge_trainer.runs import Record, Run, is_ours
from foodedge_trainer.settings import (
    DistillSettings,
    NarmSettings,
    PtafdSettings,
    Settings,
    StudentSettings,
)
from foodedge_trainer.teachers import load_encoder
from foodedge_trainer.teachers.own import RunEncoder
from foodedge_trainer.teachers.teacher import Teacher

log = logging.getLogger(__name__)
PHOTOS_SHOWN = 4


@dataclass(frozen=True)
class TrainingData:
    labels: tuple[str, ...]
    train: list[Photo]
    val: list[Photo]
    holdout: Holdout
    digest: bytes
    translations: dict[str, tuple[str, ...]]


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
    folder = RunFolder(out)
    settings = folder.settings_to_use(settings)
    hardware = Hardware.choose(settings.device, settings.amp)
    photos = _gather(data, settings, unlabelled, names)
    torch.manual_seed(settings.seed)
    model, backbone, terms = _starting_point(settings, photos.labels)
    encoder = None
    if isinstance(settings, StudentSettings):
        log.info("Loading the teacher, %s", settings.teacher)
        encoder = load_encoder(settings, hardware)
        terms += encoder.terms
    record = Record(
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
    with folder.claim():
        record = folder.begin(record)
        if folder.finished:
            log.info("%s is already finished", out)
            return Run.open(out)
        loader = Loader(photos.train, photos.labels, settings, hardware, model.takes)
        teacher = None
        if encoder:
            names_shown = usual_names(photos.translations, photos.labels)
            live = _is_live(settings, hardware)
            teacher = Teacher(encoder, photos.train, photos.labels, names_shown, live)
            torch.manual_seed(settings.seed)
        method = _method(settings, model, photos, loader, teacher)
        metrics, validate = _validation(photos, loader, teacher)
        log.info("Training %s for %d epochs (%s)", backbone, loader.epochs, hardware)
        try:
            model = Loop(method, loader, hardware).run(folder, validate)
        except torch.OutOfMemoryError as error:
            raise RunError("the GPU is out of memory; try a lower --batch-size") from error
        run = Run(msgspec.structs.replace(record, metrics=metrics | validate(model)), model.cpu())
        folder.finish(run)
    return run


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
    match settings, model, teacher:
        case DistillSettings() as settings, _, Teacher() as teacher:
            return Distillation(model, settings, loader.classes, teacher)
        case PtafdSettings() as settings, _, Teacher(encoder=RunEncoder() as encoder) as teacher:
            return Ptafd(model, settings, loader.classes, teacher, encoder)
        case NarmSettings() as settings, Narm() as model, _:
            pool = photos.val or photos.train
            shown = pool[:: max(len(pool) // PHOTOS_SHOWN, 1)][:PHOTOS_SHOWN]
            images = as_images([loader.plain(photo.path) for photo in shown])
            return Wmf(model, settings, loader.classes, images)
    return FineTuning(model, settings, loader.classes)


def _gather(
    data: Path | None, settings: Settings, unlabelled: Sequence[Path], names: Path | None
) -> TrainingData:
    folders = [data, *unlabelled] if data else unlabelled
    if not folders:
        raise DataError("give --data, or --unlabelled with --names")
    holdout = Holdout(settings.val_fraction, settings.split_seed)
    dataset = read_dataset(folders[0], holdout, use_labels=data is not None)
    found = dataset.train + [photo for folder in folders[1:] for photo in read_unlabelled(folder)]
    labels = choose_labels(dataset, read_names(names) if names else None)
    val = match_labels(labelled_if_any(dataset.val), labels)
    train = [p for p in found if p.label or isinstance(settings, StudentSettings)]
    if left_out := len(found) - len(train):
        log.warning("left out %d unlabelled photo(s); only `trainer distill` uses them", left_out)
    digests = readable(train + val + dataset.test)
    lost = {photo.label for photo in train} - {p.label for p in train if p in digests} - {None}
    if lost:
        raise DataError(f"the class {min(map(str, lost))!r} has no readable training photo")
    train = _without_copies([p for p in train if p in digests], val + dataset.test, digests)
    val = [photo for photo in val if photo in digests]
    if len(train) < 2:
        raise DataError(f"found {len(train)} readable training photo(s); at least 2 are needed")
    without_label = sum(photo.label is None for photo in train)
    log.info(
        "%d classes; %d labelled, %d unlabelled and %d validation photos",
        *(len(labels), len(train) - without_label, without_label, len(val)),
    )
    content = repr((labels, [(photo.label, digests[photo]) for photo in train + val]))
    digest = hashlib.sha256(content.encode()).digest()
    translations = names_in_order(dataset.names, labels)
    return TrainingData(labels, train, val, dataset.holdout, digest, translations)


def _without_copies(
    train: list[Photo], held_out: list[Photo], digests: dict[Photo, bytes]
) -> list[Photo]:
    """Drops copies of held-out photos, and unlabelled copies of labelled ones."""
    held = {digests.get(photo) for photo in held_out}
    labelled = {digests[photo] for photo in train if photo.label}
    train = [photo for photo in train if photo.label or digests[photo] not in labelled]
    only_copies = {p.label for p in train if p.label} - {
        p.label for p in train if digests[p] not in held
    }
    kept = [photo for photo in train if digests[photo] not in held or photo.label in only_copies]
    if len(kept) < len(train):
        log.warning("left out %d copies of validation or test photos", len(train) - len(kept))
    for label in sorted(only_copies):
        log.warning("all training photos of %r are held out too, so its scores mean nothing", label)
    return kept


def _starting_point(
    settings: Settings, labels: tuple[str, ...]
) -> tuple[Network, str, tuple[str, ...]]:
    """The model, its backbone's name in timm, and the terms that its weights come with."""
    name, classes = settings.backbone, len(labels)
    if not is_ours(name):
        model = build_network(settings, name, classes, settings.image_size, settings.pretrained)
        terms = f"Started from timm's {name} weights ({model.licence or 'licence not stated'})."
        return model, name, (terms,) if settings.pretrained else ()
    run = Run.open(name)
    if not run.model.takes(settings.image_size):
        size = run.record.preprocessing.size
        raise DataError(f"{name} takes only images of {size} px; add --image-size {size}")
    model = build_network(settings, run.record.backbone, classes, settings.image_size, False)
    model.backbone = run.model.backbone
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
        found = logits_of(model, (photo.path for photo in photos.val), loader.plain).argmax(1)
        return {name: float((found == wanted.numpy()).mean())}

    return metrics, validate
