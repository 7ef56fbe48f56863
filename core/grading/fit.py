"""Whether a text or a book suits the grade that a teacher asks about."""

from enum import Enum, StrEnum, auto

from core.grading.report import KnownWork, Report
from core.model.level import band

_LONGEST_STRETCH = 2  # grades


class Fit(StrEnum):
    EASY = "easy"
    FITS = "fits"
    STRETCH = "stretch"
    TOO_HARD = "too_hard"


class GuardedFit(Enum):
    """A fit as it may be told to people, in which only the first two read as approval."""

    EASY = auto()
    FITS = auto()
    STRETCH = auto()
    TOO_HARD = auto()
    LANGUAGE_IS_EASY = auto()
    LANGUAGE_FITS = auto()
    LANGUAGE_IS_A_STRETCH = auto()
    WITH_CARE = auto()
    TOO_EARLY = auto()


_OF_THE_LANGUAGE = {
    Fit.EASY: GuardedFit.LANGUAGE_IS_EASY,
    Fit.FITS: GuardedFit.LANGUAGE_FITS,
    Fit.STRETCH: GuardedFit.LANGUAGE_IS_A_STRETCH,
    Fit.TOO_HARD: GuardedFit.TOO_HARD,
}


def fit_for(report: Report, grade: int) -> Fit:
    if report.work and report.basis == "catalogue":
        return work_fit_for(report.work, grade)
    lowest, highest = report.range
    if report.basis == "estimate":
        return _fit(grade, max(lowest, report.grade - _LONGEST_STRETCH), band(report.grade)[0], highest)
    return _fit(grade, min(lowest, report.grade - 1), report.grade, highest)  # next year's text is a stretch


def work_fit_for(work: KnownWork, grade: int) -> Fit:
    """Reading together helps with hard language, and not with what was written for older readers."""
    if work.adults_only:
        return Fit.TOO_HARD
    return _fit(grade, work.from_grade if work.needs_care else work.from_grade - 1, *work.range)


def _fit(grade: int, stretch_from: int, fits_from: int, fits_to: int) -> Fit:
    if grade > fits_to:
        return Fit.EASY
    if grade >= fits_from:
        return Fit.FITS
    return Fit.STRETCH if grade >= stretch_from else Fit.TOO_HARD


def guarded_fit(report: Report, grade: int) -> GuardedFit:
    if report.work and report.basis == "catalogue":
        return guarded_work_fit(report.work, grade, bool(report.themes))
    fit = fit_for(report, grade)
    return _OF_THE_LANGUAGE[fit] if speaks_of_language_only(report) else GuardedFit[fit.name]


def guarded_work_fit(work: KnownWork, grade: int, has_warning: bool = False) -> GuardedFit:
    """`has_warning` is for one that the text has shown, beside the catalogue's."""
    fit, needs_care = work_fit_for(work, grade), has_warning or work.needs_care
    if fit is Fit.TOO_HARD or (fit is Fit.STRETCH and needs_care):
        return GuardedFit.TOO_EARLY
    return GuardedFit.WITH_CARE if needs_care else GuardedFit[fit.name]


def speaks_of_language_only(report: Report) -> bool:
    """Nothing that reads as approval may be said of a text that we do not know, or of one with a warning."""
    is_for_adults = report.work is not None and report.work.audience == "adult" and report.basis != "textbook"
    return report.basis == "estimate" or bool(report.themes) or is_for_adults
