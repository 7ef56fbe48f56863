"""Why an input gets no grade."""

from enum import StrEnum


class Reason(StrEnum):
    """The values are public: they stand in `--json` and in the database."""

    # The file
    EMPTY = "empty"
    UNREADABLE = "unreadable"
    UNSUPPORTED = "unsupported"
    DAMAGED = "damaged"
    ENCRYPTED = "encrypted"
    NO_OCR = "no_ocr"
    NO_TEXT = "no_text"
    # The limits
    TOO_LARGE = "too_large"
    UNPACKS_TOO_LARGE = "unpacks_too_large"
    TOO_MANY_WORDS = "too_many_words"
    TOO_SLOW = "too_slow"
    CRASHED = "crashed"
    # The text
    TOO_SHORT = "too_short"
    NOT_UZBEK = "not_uzbek"
    GARBLED = "garbled"
    FRAGMENTS = "fragments"
    NOT_PROSE = "not_prose"
    REPETITIVE = "repetitive"


class Refusal(Exception):
    """The input cannot be graded. The bot and the command put the reason into words."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
