"""Whether it suits the grade that was asked about: as a headline, and as a note in a list."""

from bot.i18n import N_, Translator
from core.grading.fit import GuardedFit

_WORDING = {
    GuardedFit.EASY: (N_("🟢 <b>Easy for grade {grade}</b>"), N_("easy")),
    GuardedFit.FITS: (N_("✅ <b>Fits grade {grade}</b>"), N_("fits")),
    GuardedFit.STRETCH: (N_("🟡 <b>A stretch for grade {grade}: read it together</b>"), N_("a stretch")),
    GuardedFit.TOO_HARD: (N_("🔴 <b>Too hard for grade {grade}</b>"), N_("too hard")),
    GuardedFit.LANGUAGE_IS_EASY: (N_("📘 <b>Its language is easy for grade {grade}</b>"), N_("its language is easy")),
    GuardedFit.LANGUAGE_FITS: (
        N_("📘 <b>Its language is not hard for grade {grade}</b>"),
        N_("its language is not hard"),
    ),
    GuardedFit.LANGUAGE_IS_A_STRETCH: (
        N_("📘 <b>Its language is a little hard for grade {grade}</b>"),
        N_("its language is a little hard"),
    ),
    GuardedFit.WITH_CARE: (
        N_("📙 <b>May be read in grade {grade}, with a teacher’s or a parent’s eye</b>"),
        N_("with care"),
    ),
    GuardedFit.TOO_EARLY: (N_("🔴 <b>Too early for grade {grade}</b>"), N_("too early")),
}


def headline(_: Translator, fit: GuardedFit, grade: int) -> str:
    return _(_WORDING[fit][0], grade=grade)


def note(_: Translator, fit: GuardedFit, grade: int) -> str:
    return _("for grade {grade}: {fit}", grade=grade, fit=_(_WORDING[fit][1]))
