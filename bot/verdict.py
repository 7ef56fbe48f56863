"""A report with what the bot shows beside it. It travels from a worker to the database and the replies."""

import json
from dataclasses import dataclass

from core.explaining.explanation import Explanation
from core.grading.report import Report


@dataclass(frozen=True)
class Verdict:
    report: Report
    title: str | None = None
    work: str | None = None  # its name on the shelf
    scanned_pages: tuple[int, int] | None = None
    explanation_json: str | None = None  # a novel's is large: it is parsed only when a button asks
    content_hash: str | None = None

    def explanation(self) -> Explanation | None:
        return Explanation.from_json(json.loads(self.explanation_json)) if self.explanation_json else None
