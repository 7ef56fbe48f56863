"""The shelf, on which the estimator is never trained."""

from itertools import combinations
from typing import Any

import numpy as np

from core.corpus.shelf import AUDIENCES, shelf
from core.grading.report import grade
from core.model.model import Model


def literature_test(model: Model) -> dict[str, Any]:
    reports = {work: grade(work.book().digest, model) for work in shelf().values()}
    levels = {
        audience: np.array([report.level for work, report in reports.items() if work.audience == audience])
        for audience in AUDIENCES
    }
    # 1 for a pair in the right order, 0 for the wrong one, a half for a tie.
    credit = {
        (easier, harder): (np.sign(np.subtract.outer(levels[harder], levels[easier])).ravel() + 1) / 2
        for easier, harder in combinations(AUDIENCES, 2)
    }
    return {
        "order": float(np.concatenate(list(credit.values())).mean()),
        "teen_against_adult": float(credit["teen", "adult"].mean()),
        "works": {work.name: report.to_json() for work, report in reports.items()},
    }
