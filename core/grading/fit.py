"""Whether a text suits the grade that a teacher asks about."""

from enum import StrEnum

from core.grading.report import Report
from core.model.estimator import PRIMARY


class Fit(StrEnum):
    EASY = "easy"
    FITS = "fits"
    STRETCH = "stretch"
    TOO_HARD = "too_hard"


def fit_for(report: Report, grade: int) -> Fit:
    """Only a grade outside the range is called easy or too hard."""
    lowest, highest = report.range
    if report.basis == "textbook":
        lowest -= 1  # next year's text is a stretch
    else:
        grade = max(grade, PRIMARY)  # the estimate does not tell the primary grades apart
    if grade > highest:
        return Fit.EASY
    if grade >= report.grade:
        return Fit.FITS
    return Fit.STRETCH if grade >= lowest else Fit.TOO_HARD
