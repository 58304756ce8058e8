"""The SDK's paths, beside their peers."""

from inputs import FOLDERS, write_trays
from plot import draw
from processes import table, times

from foodedge.cli.bench import SAMPLES

BATCHES = (1, 4, 20)  # for Ultralytics; each divides the folders, since its graphs have one shape
OTHER_PATHS = ("12 MP HEIC", "720p PNG", "4K array", "predict_regions", "stream", "embed")


def predict(bench):
    bench.run("yolo.export", 1)
    bench.run("vit.export")
    kinds = list(SAMPLES)
    nano, yolo, base, vit, int8 = bench.alternate(
        ("ours.predict", "nano", kinds),
        ("yolo.predict", kinds),
        ("ours.predict", "base", kinds),
        ("vit.predict", kinds),
        ("vit.model_alone",),
    )
    table(
        ["ms", "`nano`", "Ultralytics", "Speed-up", "`base`", "transformers", "Speed-up"],
        [
            [k, nano[k], yolo[k], times(yolo[k], nano[k]), base[k], vit[k], times(vit[k], base[k])]
            for k in kinds
        ],
    )
    speed_up = times(int8["ms"], base[kinds[0]])
    print(
        f"ViT-B/16 in INT8, the model alone: {int8['ms']:.1f} ms, {speed_up} `base`'s whole call\n"
    )
    if bench.plot:
        small = kinds[0]
        ours = {"nano": ("nano", nano[small]), "base": ("base", base[small])}
        if bench.large:
            ours["large"] = bench.large, bench.run("ours.predict", bench.large, [small])[small]
        points = {
            name: (ms, bench.run("ours.accuracy", model, bench.photos)["top1"])
            for name, (model, ms) in ours.items()
        }
        peers = {
            "Ultralytics yolo26n-cls, INT8": yolo[small],
            "ViT-B/16 INT8, model alone": int8["ms"],
            "transformers ViT-B/16": vit[small],
        }
        draw(bench.plot, points, peers)
        table(["Model", "ms", "Top-1"], [[n, ms, f"{a:.1%}"] for n, (ms, a) in points.items()])


def detect(bench):
    write_trays(bench.photos, bench.work)
    ours, peer = bench.alternate(("ours.tray",), ("detr.tray",))
    rows = {
        "`predict`": ours["predict"],
        "The detector, after the encoder": ours["detector"],
        "From the file to its boxes": ours["boxes"],
        "`detect`: boxes and names": ours["detect"],
        "DETR-R50, and the transformers ViT-B/16 for each box": peer["ms"],
    }
    table(["A tray of four", "ms"], rows.items())
    print(f"{times(peer['ms'], ours['detect'])} as fast; {ours['foods']:.1f} boxes were named\n")


def folder(bench):
    for batch in BATCHES:
        bench.run("yolo.export", batch)
    rows = []
    for count in FOLDERS:
        many, command, *peers = bench.alternate(
            ("ours.folder", count),
            ("ours.command", "foodedge", "predict", f"folders/{count}", "--model", "nano"),
            *(("yolo.folder", count, batch) for batch in BATCHES),
        )
        for name, ours, key in [
            ("`predict_many`", many, "seconds"),
            ("`foodedge predict`, the whole process", command, "process"),
        ]:
            best, batch = min(zip((peer[key] for peer in peers), BATCHES, strict=True))
            compared = [ours[key], best, batch, times(best, ours[key])]
            rows.append([name, count, *compared, ours["cores"], round(ours["megabytes"])])
    peer = "Ultralytics, s", "At batch"
    table(["Path", "Photos", "`nano`, s", *peer, "Speed-up", "Cores busy", "Peak MB"], rows)


def start(bench):
    bench.run("yolo.export", 1)
    calls = {"Ultralytics": ("yolo.first_answer",)}
    for model in ("nano", "base"):
        calls[f"`{model}`"] = "ours.first_answer", model
        calls[f"`{model}`, with an empty cache"] = "ours.first_ever_answer", model
    results = bench.alternate(*calls.values(), rehearse=True)
    table(
        ["A new process", "To its first answer, s", "Speed-up", "Peak MB"],
        [
            [name, r["process"], times(results[0]["process"], r["process"]), round(r["megabytes"])]
            for name, r in zip(calls, results, strict=True)
        ],
    )


def menu(bench):
    sizes = (0, 10, 5000)
    (result,) = bench.alternate(("ours.menus", sizes))
    found = [result[str(size)] for size in sizes]
    table(
        ["Dishes on the menu", "`base`, ms", "Against no menu"],
        [
            [n or "none", ms, f"{ms / found[0] - 1:+.0%}"]
            for n, ms in zip(sizes, found, strict=True)
        ],
    )


def paths(bench):
    calls = [(model, "openvino", OTHER_PATHS) for model in ("base", "nano")]
    calls += [(model, "onnxruntime", ["512 px JPEG"]) for model in ("base", "nano")]
    calls += [(bench.large, "openvino", ["512 px JPEG"])] if bench.large else []
    results = bench.alternate(*[("ours.paths", *call) for call in calls])
    rows = []
    for (model, backend, names), result in zip(calls, results, strict=True):
        shown = "large" if model == bench.large else model
        for name in names:
            ms, floor = result[name], result[f"{name} floor"]
            rows.append([f"`{shown}` on {backend}", name, ms, floor, f"{ms / floor:.2f}x"])
    table(["Model", "Path", "ms", "Model and fastest decode, ms", "Ratio"], rows)
