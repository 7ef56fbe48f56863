"""Texts written for the test and never trained on: handouts on school topics, and ladders of one subject."""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from core.corpus.names import BookName, Course
from core.errors import UserError
from core.evaluation.scores import clipped, closeness
from core.grading.report import Report
from core.model.level import PRIMARY, nearest_grade
from core.model.model import Model
from core.study import Study

_RUNG_LEVELS = (1.5, 4.5, 7.5, 11)
_NO_TOPIC = "none"

Rows = Sequence[Mapping[str, str]]


def read_rows(path: Path) -> Rows:
    with path.open(encoding="utf-8", newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    if not rows or not any(rows[0].keys() >= columns for columns in ({"book", "text"}, {"ladder", "rung", "text"})):
        raise UserError(f"{path} needs the columns book and text, or ladder, rung and text")
    return rows


def topics_test(rows: Rows, model: Model, without: Mapping[Course, Model]) -> dict[str, Any]:
    """`without` has a model for each course that has never met it. A row of any other course tests its outline."""
    taught = [(BookName.parse(row["book"]), row) for row in rows if row["book"] != _NO_TOPIC]
    in_corpus = [(book, row) for book, row in taught if book.course in without]
    others = [_report(row, model) for row in rows if row["book"] == _NO_TOPIC]
    return {
        "in_the_corpus": _scores([(book, _report(row, model)) for book, row in in_corpus]),
        "own_course_left_out": _scores([(book, _report(row, without[book.course])) for book, row in in_corpus]),
        "by_outline": _scores([(book, _report(row, model)) for book, row in taught if book.course not in without]),
        "off_curriculum": {"texts": len(others), "placed": sum(bool(report.topics) for report in others)},
    }


def ladders_test(rows: Rows, model: Model) -> dict[str, Any]:
    ordered = sorted(rows, key=lambda row: (row["ladder"], row["rung"]))
    levels = np.array([_report(row, model).level for row in ordered]).reshape(-1, len(_RUNG_LEVELS))
    return {
        "order": float((np.diff(levels) > 0).mean()),
        "error": float(np.abs(levels - _RUNG_LEVELS).mean()),
        "first_rungs_in_primary": float(np.mean([nearest_grade(level) <= PRIMARY for level in levels[:, 0]])),
    }


def _report(row: Mapping[str, str], model: Model) -> Report:
    return Study.of(row["text"].replace(" / ", "\n"), model).report


def _scores(graded: list[tuple[BookName, Report]]) -> dict[str, Any] | None:
    if not graded:
        return None
    truths = [book.grade for book, _ in graded]
    placed = [(book, report) for book, report in graded if report.basis == "topic"]
    named = [book.course in {BookName.parse(topic.book).course for topic in report.topics} for book, report in graded]
    return closeness(truths, [clipped(report.grade) for _, report in graded]) | {
        "texts": len(graded),
        "error_of_level": closeness(truths, [clipped(nearest_grade(report.level)) for _, report in graded])["error"],
        "right_course_named": float(np.mean(named)),
        "placed": len(placed) / len(graded),
        "placed_as_sure": float(np.mean([report.topic_is_sure for _, report in graded])),
        "range_holds": sum(report.range[0] <= book.grade <= report.range[1] for book, report in placed)
        / (len(placed) or 1),
    }
