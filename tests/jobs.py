"""Work that the fault tests run in processes of their own, to kill it or to starve it."""

import contextlib
import importlib
import io
import itertools
import multiprocessing
import os
import resource
import signal
from pathlib import Path

from samples import TINY, texture

processes = multiprocessing.get_context("forkserver")
processes.set_forkserver_preload(
    ["foodedge_exporters.export", "foodedge_trainer.training", "torch._dynamo"]
)


def killed(job, seconds, *arguments):
    """Whether it was still running this long after it had called `ready`."""
    ready = processes.Event()
    process = processes.Process(target=job, args=(ready.set, *arguments))
    process.start()
    assert ready.wait(300)
    process.join(seconds)
    process.kill()
    process.join()
    assert process.exitcode in (0, -signal.SIGKILL)
    return process.exitcode != 0


def together(job, *argument_lists):
    with processes.Pool(len(argument_lists)) as pool:
        return pool.starmap_async(job, argument_lists).get(600)


def command(package, *words):
    """Its exit status and its standard error."""
    main = importlib.import_module(f"{package}.cli").main
    with contextlib.redirect_stderr(io.StringIO()) as errors:
        return main(list(map(str, words))), errors.getvalue()


def training_words(data, out):
    flags = {"backbone": "test_resnet", "image-size": 32, "batch-size": 16, "epochs": 4}
    options = [word for key, value in flags.items() for word in (f"--{key}", value)]
    return "foodedge_trainer", "train", "--data", data, "--out", out, "--no-pretrained", *options


def fill_disk(room=0):
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))


def on_a_full_disk(room, *words):
    fill_disk(room)
    return command(*words)


def training_until(mishap, data, out):
    """At the sixth step, the disk fills or Ctrl-C is pressed."""
    from foodedge_trainer.engine.loop import Loop

    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    step = Loop._train

    def train(loop, parts):
        if loop.step == 5:
            fill_disk() if mishap == "full" else os.kill(os.getpid(), signal.SIGINT)
        step(loop, parts)

    Loop._train = train
    return command(*training_words(data, out))


def train(ready, data, out):
    from foodedge_trainer import training
    from foodedge_trainer.engine import loop
    from foodedge_trainer.recipes import resolve

    loop.SECONDS_BETWEEN_CHECKPOINTS = 0
    ready()
    training.train(data, out, resolve("train", changes=TINY | {"epochs": 6}))


def publish_for_ever(ready, bundles, out):
    from foodedge.bundles.bundle import Bundle
    from foodedge_exporters.packing.writer import publish

    ready()
    for bundle in itertools.cycle(map(Bundle.open, bundles)):
        publish(bundle, out)


def publish_often(bundle, out):
    from foodedge.bundles.bundle import Bundle
    from foodedge_exporters.packing.writer import publish

    for _ in range(30):
        publish(Bundle.open(bundle), out)


def save_menus_for_ever(ready, path):
    from foodedge import Menu, Recognizer

    menu = Menu.load(path, Recognizer("nano"))
    menu.add("beans", [texture("beans", seed) for seed in range(5)])
    ready()
    for count in itertools.count():
        menu.add("beans", fields={"count": count})
        menu.save(path)


def log_meals_for_ever(ready, path):
    from foodedge_apps.meals import MealLog

    ready()
    while True:
        MealLog(Path(path)).add("pizza", "Pizza", 100, None)


def log_a_meal_on_a_full_disk(path):
    from foodedge_apps.meals import MealLog

    fill_disk()
    MealLog(path).add("pizza", "Pizza", 100, None)
