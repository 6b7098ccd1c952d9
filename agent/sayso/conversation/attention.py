"""Which of the words in a room are meant for the agent."""

import math
import re
import time

from rapidfuzz import fuzz

from sayso.errors import SaysoError
from sayso.values import Sentence

AWAKE = 8.0  # seconds after the agent has spoken in which a follow-up needs no wake phrase
ALIKE = 80  # out of 100, by letters: Whisper spells a name in many ways


class Attention:
    """All of them."""

    cue = ""  # words that Whisper should expect
    is_deaf = False
    holds_turn: bool | None = None  # whether the user has said that the turn goes on; None leaves it to their pauses

    def speech_began(self, over_agent: bool) -> None:
        pass

    def agent_spoke(self) -> None:
        pass

    def request_in(self, text: str) -> str | None:
        """The part that asks something. None if the words are for someone else."""
        return text


class WakePhrase(Attention):
    """Those that begin or end with a phrase, and follow-ups to what the agent has just said."""

    def __init__(self, phrase: str) -> None:
        # Whisper often mishears the "hey", and leaves out words that its hint has in the same order.
        self.cue = re.sub(r"(?i)^(?:hey|hi|hello|ok|okay)\W+(?=\w{4})", "", phrase.strip())
        self._spellings = ["".join(Sentence(text).keys) for text in (phrase, self.cue)]
        if not 4 <= len(self._spellings[0]) <= 60:
            raise SaysoError(f'--wake takes a phrase of 4 to 60 letters, such as "Hey Sayso", not {phrase!r}.')
        self._longest = len(phrase.split()) + 2  # words, as "Sayso" may be heard as "say so"
        self._spoke_at = -math.inf
        self._awake = False

    def speech_began(self, over_agent: bool) -> None:
        self._awake = over_agent or time.monotonic() < self._spoke_at + AWAKE

    def agent_spoke(self) -> None:
        self._spoke_at = time.monotonic()

    def request_in(self, text: str) -> str | None:
        said = Sentence(text)
        # It opens a sentence or closes the last one. Inside one, it is only being talked about.
        spans = [
            range(start, end)
            for start in range(len(said))
            for end in range(start + 1, min(len(said), start + self._longest) + 1)
            if start == 0 or said.words[start - 1].pause
        ]
        heard = [("".join(said.keys[span.start : span.stop]), span) for span in spans]
        scored = [(fuzz.ratio(spelling, letters), span) for letters, span in heard for spelling in self._spellings]
        score, span = max(scored, key=lambda pair: pair[0], default=(0, range(0)))
        if score < ALIKE:
            return text if self._awake else None
        before, after = said.text[: said.words[span.start].start], said.text[said.words[span[-1]].end :]
        ending = after if after in ("?", ".", "!") else ""
        request = after.lstrip(" ,.!?:;…—") or (len(Sentence(before)) > 1 and before.rstrip(" ,") + ending) or ""
        return request[:1].upper() + request[1:]


class PushToTalk(Attention):
    """Those spoken between two presses of a key."""

    def __init__(self) -> None:
        self.is_deaf, self.holds_turn = True, False

    def press(self) -> None:
        self.is_deaf, self.holds_turn = not self.is_deaf, self.is_deaf
