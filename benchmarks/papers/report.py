"""A plan's results as Markdown."""

import statistics

import numpy as np
from plan import Plan, Result


def markdown(plan: Plan) -> str:
    conditions = [f"Noise {sigma:.2f}" if sigma else "Clean" for sigma in plan.table.sigmas]
    columns = [text for each in conditions for text in (each, "Gain (95% interval)")]
    scores = [["On test/", "Seeds", *columns]]
    attempts = [["On val/, one seed", "Attempt", *conditions]]
    for name, arm in plan.table.arms.items():
        if own := _by_seed(plan, name):
            control = _by_seed(plan, arm.against) if arm.against else {}
            cells = [cell for n in range(len(conditions)) for cell in _cells(own, control, n)]
            scores.append([arm.title, str(len(own)), *cells])
        for attempt, trial in plan.attempts(name).items():
            if attempt and trial and (result := plan.results.get(trial.key)):
                mark = "**" * (attempt == plan.chosen(name))
                top1 = (f"{100 * each:.1f}" for each in result.val)
                attempts.append([arm.title, f"{mark}{attempt}{mark}", *top1])
    return "\n\n".join([f"## {plan.name}", _table(scores), _table(attempts)])


def _by_seed(plan: Plan, name: str) -> dict[int, Result]:
    trials = {seed: plan.chosen_trial(name, seed) for seed in plan.seeds}
    return {s: plan.results[t.key] for s, t in trials.items() if t and t.key in plan.results}


def _cells(own: dict[int, Result], control: dict[int, Result], condition: int) -> tuple[str, str]:
    """The mean and deviation over seeds, and the gain over the seeds that the control has too."""
    from foodedge_trainer.reports.comparison import bootstrap  # scikit-learn is slow to import

    def right(result: Result) -> np.ndarray:
        return np.array(list(result.test[condition]), int)

    top1 = [100 * right(result).mean() for result in own.values()]
    spread = f" ± {statistics.stdev(top1):.1f}" if len(top1) > 1 else ""
    gain = ""
    if seeds := own.keys() & control.keys():
        gains = 100 * np.mean([right(own[seed]) - right(control[seed]) for seed in seeds], 0)
        gain = "{:+.1f} ({:+.1f} to {:+.1f})".format(gains.mean(), *bootstrap(gains))
    return f"{statistics.mean(top1):.1f}{spread}", gain


def _table(rows: list[list[str]]) -> str:
    head, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([head, "|---" * len(rows[0]) + "|", *body])
