"""Which word of a text each spelled word corrects."""

from collections.abc import Sequence
from itertools import pairwise

from rapidfuzz import fuzz

from sayso.values.dictation import spellings
from sayso.values.sentence import COMMON, Sentence

_ALIKE = 55  # of 100: names that sound the same often share little more than half their letters
_MOST_SPELLINGS = 12


def corrections(sentences: Sequence[Sentence]) -> dict[str, str]:
    """Words as heard, and as they were spelled, in lower case. A later spelling replaces an earlier one."""
    heard: set[tuple[str, ...]] = set()
    for said in sentences:
        spelled = {at for each in spellings(said) for at in each.span}
        words = [
            word.text.lower() if word.text[0].isalpha() and word.key not in COMMON and at not in spelled else ""
            for at, word in enumerate(said.words)
        ]
        heard |= {(word,) for word in words if len(word) > 1}
        heard |= {pair for pair in pairwise(words) if all(pair)}
    found: dict[str, str] = {}
    for said in sentences:
        best: dict[tuple[str, ...], tuple[float, str]] = {}
        for each in spellings(said)[-_MOST_SPELLINGS:] if heard else ():
            score, words_heard = max((fuzz.ratio(each.value, "".join(near)) - len(near), near) for near in heard)
            if score - each.rank >= max(_ALIKE, best.get(words_heard, (0, ""))[0]):
                best[words_heard] = (score - each.rank, each.value)
        for words_heard, (_, letters) in best.items():
            found |= _share_out(letters, words_heard)
    return found


def _share_out(letters: str, words: tuple[str, ...]) -> dict[str, str]:
    """Two names may be spelled with no break between them."""
    if len(words) == 1:
        return {words[0]: letters}

    def fit(at: int) -> float:
        return (
            fuzz.ratio(letters[:at], words[0]) + fuzz.ratio(letters[at:], words[1]) + 50 * (letters[at] == words[1][0])
        )

    cut = max(range(1, len(letters)), key=fit)
    return {words[0]: letters[:cut], words[1]: letters[cut:]}
