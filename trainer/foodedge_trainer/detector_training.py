"""From photos with boxes to a detector's finished run."""

import hashlib
import logging
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path

import msgspec
import torch

from foodedge.bundles.bundle import SHIPPED, Bundle
from foodedge.bundles.manifest import Holdout
from foodedge.errors import DataError, SettingsError
from foodedge.inference.detector import PREFIX, Boxes
from foodedge.parallel import in_groups, ordered_map
from foodedge_trainer import distributed as ranks
from foodedge_trainer.data.box_splits import divide
from foodedge_trainer.data.boxes import BoxedPhoto, read_boxes
from foodedge_trainer.data.scene_loading import SceneLoader
from foodedge_trainer.data.scenes import Scenes
from foodedge_trainer.data.screening import merged_hashes
from foodedge_trainer.engine.loop import Loop, Metrics
from foodedge_trainer.hardware import Hardware
from foodedge_trainer.methods.detector import Detection, DetectorSettings
from foodedge_trainer.networks import Network
from foodedge_trainer.networks.detector import Detector
from foodedge_trainer.progress import percentages
from foodedge_trainer.reports.box_metrics import box_metrics, candidates
from foodedge_trainer.runs.detectors import encoder_digest, load_bundled, trained_on
from foodedge_trainer.runs.folder import RunFolder
from foodedge_trainer.runs.run import Record, Run
from foodedge_trainer.teachers.features import FrozenEncoder

log = logging.getLogger(__name__)
SAMPLE_SIZE = 32  # scenes, for the statistics of the features


def train_detector(
    data: Path, folder: RunFolder, settings: DetectorSettings, hardware: Hardware
) -> Run:
    if unused := settings.unused():
        raise SettingsError(f"{unused[0]} does not apply to a detector")
    name, holdout = settings.backbone, Holdout(settings.val_fraction, settings.split_seed)
    bundle = Bundle.open(name)
    photos = divide(read_boxes(data, settings.skip_classes), holdout)
    in_torch = not hardware.is_cpu and "run" in bundle.manifest.files
    encoder = FrozenEncoder(bundle, hardware, Run.open(name).model if in_torch else None)
    settings = msgspec.structs.replace(
        settings,
        backbone=name if name in SHIPPED else str(bundle.folder.resolve()),
        image_size=bundle.manifest.preprocessing.size,
    )
    adapts = settings.pretrained and f"{PREFIX}graph" in bundle.manifest.files
    start = bundle.manifest.files[f"{PREFIX}graph"].sha256 if adapts else ""
    own_record = Record(
        backbone="detector_{}_{}".format(*encoder.shape),
        preprocessing=bundle.manifest.preprocessing,
        settings=msgspec.to_builtins(settings),
        inputs=encoder_digest(bundle) + hashlib.sha256(photos.digest + start.encode()).hexdigest(),
        holdout=holdout,
        metrics={},
        terms=tuple(filter(None, [settings.terms])),
        labels=("food",),
    )
    with nullcontext() if ranks.rank() else folder.claim():
        record = ranks.from_first(lambda: folder.begin(own_record))
        if record.inputs != own_record.inputs:
            raise DataError("this machine has other photos or another bundle than the first one")
        if ranks.from_first(lambda: folder.finished):
            log.info("%s is already finished", folder.path)
            return ranks.from_first(lambda: Run.open(folder.path, detector=True))
        torch.manual_seed(settings.seed)
        model = Detector(record.backbone, 1, settings.image_size, False, settings)
        model.to(hardware.device)
        scenes = Scenes(photos.train, settings)
        if adapts:
            load_bundled(model, bundle)
        else:
            model.standardise_by(encoder([scenes(n)[0] for n in range(SAMPLE_SIZE)]))
        validate = _validation(photos.val, bundle, encoder)
        if adapts:
            log.info("The detector of %s, before training%s", name, percentages(validate(model)))
        loader = SceneLoader(
            scenes, lambda x: model.normalise(encoder(x)), settings, hardware.device
        )
        log.info("Training the detector for %d epochs (%s)", loader.epochs, hardware)
        trained = Loop(Detection(model, settings), loader, hardware).run(folder, validate)
        record = msgspec.structs.replace(record, metrics=validate(trained))
        earlier = trained_on(bundle) if adapts else b""
        run = Run(record, trained.cpu(), merged_hashes(earlier + photos.trained_on))
        ranks.from_first(lambda: folder.finish(run))
    return run


def _validation(
    photos: Sequence[BoxedPhoto], bundle: Bundle, encoder: FrozenEncoder
) -> Callable[[Network], Metrics]:
    images = ordered_map(bundle.manifest.preprocessing, [photo.path for photo in photos])
    features = [encoder(group).half() for group in in_groups(images, 32)]

    @torch.no_grad()
    def validate(model: Network) -> Metrics:
        found: list[Boxes] = []
        for group in features:
            logits, boxes = model(model.normalise(group.float()))
            found += map(candidates, logits.sigmoid().cpu().numpy(), boxes.clip(0, 1).cpu().numpy())
        truth = [photo.boxes for photo in photos]
        metrics = box_metrics(found, truth, bundle.manifest.thresholds.box)
        return {f"val_{name}": metrics[name] for name in ("f1", "map") if name in metrics}

    return validate
