"""A run or a bundle, behind one interface that ranks the dishes for images."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from foodedge import Candidate, Recognizer
from foodedge.bundles.bundle import SHIPPED, Bundle, Model
from foodedge.errors import SettingsError
from foodedge.imaging.resizing import Pixels
from foodedge.parallel import in_groups
from foodedge.scoring.answers import best_first, candidates
from foodedge.vectors import softmax
from foodedge_trainer.data.dataset import label_finder
from foodedge_trainer.errors import RunError
from foodedge_trainer.runs.sources import kind_of, label_finder_of, trained_on

DEPTH = 10  # of a ranking
Images = Iterable[Path | Pixels]
Ranking = Sequence[Candidate]


class BundlePredictor:
    def __init__(self, source: Model, backend: str, correct: bool) -> None:
        recognizer = Recognizer(source, backend=backend, correct=correct, top=DEPTH)
        bundle, manifest = Bundle.open(source), recognizer.manifest
        self.trained_on, self.label_for = trained_on(bundle), label_finder_of(bundle)
        self.labels, self.holdout = manifest.labels, manifest.holdout
        self.preprocessing, self.translations = manifest.preprocessing, manifest.translations
        self.runs_on = f"{recognizer.device} ({recognizer.backend}, {manifest.precision})"
        self.cost, self.run_once = manifest.cost, recognizer.predict
        self._predict_many = recognizer.predict_many

    def rankings(self, images: Images) -> Iterator[Ranking]:
        return (answer.top for answer in self._predict_many(images))


class RunPredictor:
    """Its imports wait, so that a bundle is scored without loading torch."""

    def __init__(self, source: Model, correct: bool, device: str = "auto") -> None:
        from foodedge_trainer.hardware import Hardware
        from foodedge_trainer.networks.cost import cost_of
        from foodedge_trainer.runs.run import Run

        run = Run.open(source)
        self.model, preprocessing = run.model, run.record.preprocessing
        Hardware.choose(device, amp=False).prepare(self.model)
        self._prepare = preprocessing if correct else preprocessing.resized
        self.trained_on, self.label_for = run.trained_on, label_finder(run.record.labels)
        self.labels, self.holdout = run.record.labels, run.record.holdout
        self.preprocessing, self.translations = preprocessing, run.record.translations
        self.runs_on = f"{self.model.mean.device.type.upper()} (torch, fp32)"
        self.cost = cost_of(self.model, preprocessing.size)

    def run_once(self, pixels: Pixels) -> None:
        next(self.rankings([pixels]))

    def rankings(self, images: Images) -> Iterator[Ranking]:
        from foodedge_trainer.networks.inference import logits_of

        for group in in_groups(images, 256):
            for logits in logits_of(self.model, group, self._prepare):
                yield candidates(best_first(logits, DEPTH), softmax(logits), *[self.labels] * 2)


Predictor = BundlePredictor | RunPredictor


def open_predictor(
    source: Model, backend: str = "auto", correct: bool = True, device: str = "auto"
) -> Predictor:
    if not (kind := kind_of(source)):
        raise RunError(f"{source} is not a run, a bundle or a shipped model ({', '.join(SHIPPED)})")
    if kind == "bundle":
        return BundlePredictor(source, backend, correct)
    if backend != "auto":
        raise SettingsError(f"a run is scored with torch; export it to use the {backend} backend")
    return RunPredictor(source, correct, device)
