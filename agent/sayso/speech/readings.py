"""Tells the words in what Whisper wrote from what it makes of noise."""

import re
import zlib
from typing import NamedTuple

DOUBTFUL, NONSENSE = -0.7, -1.9  # scores
FAINT, DISTINCT, PLAIN = 0.1, 0.25, 0.55  # odds
# Whisper learned from subtitles, which end with these, and falls back on them when it hears no words.
_SIGN_OFF = re.compile(r"(?i)\W*(?:thank you|thanks|you|(?:thank you|thanks) for watching)\W*")
_LABEL = re.compile(r"\[[^\]]*\]?|\([^)]*\)?|\*[^*\d]*\*|[♪♫]")


class Reading(NamedTuple):
    text: str
    score: float  # mean log probability
    overran: bool = False  # it has more words than anyone could say in the time
    closure: float = 0.0  # Whisper's odds that a sentence ended with the last word; it hears the tone of voice
    noisiness: float = 0.0  # its odds of beginning with the name of a sound, if it was allowed to
    opening: float = 0.0  # its odds for the first token. Of a lone word, the score mostly reflects the punctuation.

    @property
    def loops(self) -> bool:
        return self.overran or len(self.text) > 2.4 * len(zlib.compress(self.text.encode()))

    @property
    def unlabelled(self) -> str:
        """Less the names of sounds, such as "[MUSIC]"."""
        text = " ".join(_LABEL.sub(" ", self.text).split())
        return text if re.search(r"\w", text) else ""

    @property
    def words(self) -> str:
        """Empty if nothing was really said."""
        if self.loops or (_SIGN_OFF.fullmatch(self.text) and self.opening < PLAIN):
            return ""
        if len(self.text.split()) > 2:
            return self.unlabelled if self.score > NONSENSE else ""
        if self.text.endswith(("!", "?")):  # as a sneeze or a cry is spelled out
            return self.unlabelled if self.opening > DISTINCT else ""
        return self.unlabelled if self.score > NONSENSE or self.opening > FAINT else ""


def is_noise(hinted: Reading, free: Reading) -> bool:
    """A hint can put words into a sneeze. `free` is the same sound read with none, and with names of sounds allowed."""
    return hinted.score < DOUBTFUL and (not free.unlabelled or free.noisiness > FAINT)
