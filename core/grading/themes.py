"""Themes that a teacher should check, because easy language is not the same as fit for children."""

from collections import Counter
from collections.abc import Sequence

from core.digest import Digest
from core.model.curriculum import Match
from core.text.mentions import entries

# For each theme: distinct stems, uses in all, and uses in 10,000 words. The rates lie above every literature reader's.
_THRESHOLDS = {
    "crime": (3, 5, 6.0),
    "substances": (3, 5, 3.0),
    "sex": (3, 4, 0.6),
    "profanity": (3, 4, 1.5),
    "suicide": (2, 3, 1.0),
}
_OBSCENITIES = 2  # one may be a misprint


def find_themes(digest: Digest, textbooks: Sequence[Match] = ()) -> tuple[str, ...]:
    """What stands in the text's own textbooks does not count: a lesson against drugs names them."""
    uses = Counter(stem for position, stem in digest.mentions if not any(book.covers(position) for book in textbooks))
    return tuple(theme for theme in _THRESHOLDS if uses and _is_present(theme, uses, len(digest)))


def _is_present(theme: str, uses: Counter[str], length: int) -> bool:
    stems = [stem for stem, _ in uses.most_common() if entries()[stem].theme == theme]
    if sum(uses[stem] for stem in stems if entries()[stem].obscene) >= _OBSCENITIES:
        return True
    fewest_stems, fewest_uses, lowest_rate = _THRESHOLDS[theme]
    counts = [uses[stem] for stem in stems]
    # The rate leaves out the commonest stem: Navoiy calls his beloved a qotil forty times, and that is no crime.
    rate = 10_000 * sum(counts[1:]) / length
    return len(stems) >= fewest_stems and sum(counts) >= fewest_uses and rate >= lowest_rate
