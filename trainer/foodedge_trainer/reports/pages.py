"""Self-contained HTML pages."""

import base64
import io
import itertools
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import jinja2
from PIL import Image

from foodedge.errors import ImageError, SettingsError
from foodedge.files.folders import write_atomically
from foodedge.imaging.images import Preprocessing
from foodedge_trainer.reports import tables
from foodedge_trainer.reports.comparison import Comparison
from foodedge_trainer.reports.context import Context
from foodedge_trainer.reports.metrics import Metrics
from foodedge_trainer.reports.plots import report_plots
from foodedge_trainer.reports.predictions import Prediction, Predictions

MISTAKES_SHOWN, CHANGES_SHOWN = 24, 12
_OUR_MARK = b'<meta name="generator" content="foodedge">'


def write_report(
    out: Path, predictions: Predictions, metrics: Metrics, context: Context, photos: Path | None
) -> None:
    _write(
        out,
        "report.html",
        title=str(predictions.file),
        metrics=metrics,
        context=context,
        plots={k: _data_url("image/svg+xml", svg) for k, svg in report_plots(metrics).items()},
        mistakes=list(itertools.islice(_mistakes(predictions, photos), MISTAKES_SHOWN)),
    )


def write_comparison(out: Path, comparison: Comparison, context: Context) -> None:
    changes = [(each, each.f1_b - each.f1_a) for each in comparison.classes]
    gained = [pair for pair in changes if pair[1] > 0][:CHANGES_SHOWN]
    lost = [pair for pair in changes if pair[1] < 0][-CHANGES_SHOWN:]
    _write(
        out,
        "comparison.html",
        title=f"{comparison.a.name} and {comparison.b.name}",
        comparison=comparison,
        context=context,
        changes=gained + lost,
        largest=max(abs(change) for _, change in changes),
    )


def _mistakes(predictions: Predictions, photos: Path | None) -> Iterator[tuple[Prediction, str]]:
    """The most confident ones whose photos are at hand, each with its picture."""
    keyed = zip(predictions.rows, predictions.photo_keys(), strict=True)
    wrong = [(row, key) for row, key in keyed if row.label != row.prediction]
    for row, key in sorted(wrong, key=lambda pair: -pair[0].confidence):
        paths = [Path(row.path), predictions.file.parent / row.path]
        # A network path is never opened: on Windows, that alone would send the user's credentials.
        paths = [path for path in paths if not row.path.replace("\\", "/").startswith("//")]
        for path in [photos / key] if photos else paths:
            with suppress(ImageError, OSError, ValueError):
                if path.is_file():
                    content = io.BytesIO()
                    Image.fromarray(Preprocessing(200).resized(path)).save(content, "JPEG")
                    yield row, _data_url("image/jpeg", content.getvalue())
                    break


def _data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def _write(out: Path, template: str, **values: object) -> None:
    if out.is_dir() or (out.exists() and _OUR_MARK not in out.read_bytes()):
        raise SettingsError(f"{out} is there already, and is no page of ours; choose another --out")
    loader = jinja2.PackageLoader("foodedge_trainer.reports")
    templates = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    page = templates.get_template(template).render(tables=tables, **values)
    out.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(out, page.encode(errors="backslashreplace"))
