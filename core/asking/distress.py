"""Hearing a child in trouble, in a message of any length."""

from core.asking.utterance import UNADDRESSED
from core.model.intents import Intent, Token, shipped_intents, tokenise

_WINDOW = 8  # words; one sentence of a long composition may be all that a child dares to say
_REACH = 4096  # characters from either end; only a pasted book is longer than both
_LEAST_ODDS = 0.08  # low, since a needless kind word costs little
_ODDS_AGAINST_A_RIVAL = 0.5  # more, where the same words surely say something else
_RIVALS = [intent for intent in Intent if intent not in (Intent.DISTRESS, *UNADDRESSED)]


def is_a_cry_for_help(message: str) -> bool:
    """The more windows a message has, the likelier one is to sound so by chance, and the surer it must be."""
    tokens = tokenise(message if len(message) <= 2 * _REACH else f"{message[:_REACH]} {message[-_REACH:]}")
    step = _WINDOW // 2
    windows = [tokens[start : start + _WINDOW] for start in range(0, max(len(tokens) - step, 1), step)]
    return _sounds_so(tokens, len(windows)) or any(_sounds_so(window, len(windows)) for window in windows)


def _sounds_so(tokens: list[Token], chances: int) -> bool:
    own = shipped_intents().probability_of_a_cry(tokens)
    if own < _LEAST_ODDS / 2:  # most windows end here, which halves the work
        return False
    probabilities = shipped_intents().probabilities(tokens)
    return own > (1 - own) * (
        _LEAST_ODDS * chances + _ODDS_AGAINST_A_RIVAL * max(map(probabilities.__getitem__, _RIVALS))
    )
