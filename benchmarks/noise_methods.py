"""The NARM teacher and the PTAFD student beside their controls, on clean and on noisy photos.

    python benchmarks/noise_methods.py PHOTOS RUNS [--seeds 0 1 2] [--jobs N]

It prints a Markdown table. Repeat the command to resume; finished runs are only scored.
"""

import argparse
import statistics
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import msgspec
import torch

from foodedge.parallel import cores
from foodedge_trainer.evaluation.evaluate import photos_to_score
from foodedge_trainer.evaluation.predictor import RunPredictor
from foodedge_trainer.evaluation.robustness import FLAWS, measure_robustness
from foodedge_trainer.recipes import resolve
from foodedge_trainer.settings import DistillSettings, Settings
from foodedge_trainer.training import train

SIGMAS = (0.1, 0.2)
NEED_THE_TEACHER = ("student-distilled", "student-ptafd")


def contenders(runs: Path, seed: int) -> dict[str, Settings]:
    narm = partial(resolve, "train", "narm")
    teacher = str(runs / f"narm-{seed}")
    ptafd = resolve("distill", "ptafd", {"teacher": teacher})

    def like(model: Settings, kind: type[Settings], **changes: object) -> Settings:
        return kind(**{key: getattr(model, key) for key in Settings.__struct_fields__} | changes)

    # The teacher makes four updates for each batch, so the plain backbone gets twice its epochs.
    plain = partial(like, narm(), Settings, epochs=2 * narm().epochs)
    settings = {
        "plain": plain(noise=0.0),
        "plain-with-noise": plain(),
        "narm": narm(),
        "narm-without-egcp": narm({"egcp": False}),
        "narm-without-restoration": narm({"restoration": False}),
        "student-alone": like(ptafd, Settings),
        "student-distilled": like(
            ptafd, DistillSettings, teacher=teacher, teacher_outputs="live", embedding_weight=0.0
        ),
        "student-ptafd": ptafd,
        "student-siglip": like(ptafd, DistillSettings, teacher_outputs="cached"),
    }
    return {name: msgspec.structs.replace(each, seed=seed) for name, each in settings.items()}


def score(data: Path, runs: Path, job: tuple[str, int]) -> dict[str, list[float]]:
    """Top-1, clean and at each sigma. Noise is added at the model's size and not corrected."""
    name, seed = job
    train(data, runs / f"{name}-{seed}", contenders(runs, seed)[name])
    predictor = RunPredictor(runs / f"{name}-{seed}", correct=False)
    photos = photos_to_score(predictor, data)[1]
    noise = {"noise": FLAWS["gaussian_noise"]._replace(severities=SIGMAS)}

    def measure() -> list[float]:
        result = measure_robustness(predictor, photos, predictor.preprocessing.size, noise)
        return [100 * top1 for top1 in (result.clean, *result.top1["noise"].values())]

    rows = {name: measure()}
    if name == "narm":
        predictor.model.predict_with = "fused"
        rows["narm, fused head alone"] = measure()
    for row, values in rows.items():
        print(f"{row}, seed {seed}:", *(f"{value:.1f}" for value in values), flush=True)
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("photos", type=Path)
    parser.add_argument("runs", type=Path)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--jobs", type=int, default=2, help="runs that train side by side")
    given = parser.parse_args()
    if len(set(given.seeds)) < 2:
        parser.error("a spread needs at least two seeds")

    names, scores = list(contenders(given.runs, 0)), defaultdict(list)
    threads = partial(torch.set_num_threads, max(cores() // given.jobs, 1))
    with ProcessPoolExecutor(given.jobs, initializer=threads) as pool:
        for wave in ([name for name in names if name not in NEED_THE_TEACHER], NEED_THE_TEACHER):
            jobs = [(name, seed) for name in wave for seed in given.seeds]
            for rows in pool.map(partial(score, given.photos, given.runs), jobs):
                for row, values in rows.items():
                    scores[row].append(values)

    print("\n| Model | Clean |", *(f"Noise {sigma} |" for sigma in SIGMAS))
    print("|---" * (len(SIGMAS) + 2) + "|")
    for name, by_seed in scores.items():
        columns = zip(*by_seed, strict=True)
        cells = (f"{statistics.mean(c):.1f} ± {statistics.stdev(c):.1f} |" for c in columns)
        print(f"| {name} |", *cells)


if __name__ == "__main__":
    main()
