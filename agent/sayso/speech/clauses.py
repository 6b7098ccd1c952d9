"""Cuts streaming text into pieces that can each be spoken as soon as they are whole."""

import re

LONGEST = 220  # characters; Piper plans a whole piece before its first sound
FIRST_CLAUSE_WORDS = 3

# A mark counts only once whitespace follows it, which is what keeps "12" "." "5" together.
_BREAK = re.compile(r"""(?:(?P<stop>[.!?…؟।]+)|(?P<pause>[,:;]))["'”’»)\]*_`]*(?=\s)|[。！？\n]""")
_ABBREVIATION = re.compile(
    r"""(?:^|[\s("*_])(?:
        Mrs?|Ms|Mx|Dr|Prof|Rev|Hon|Sen|Gov|Gen|Capt|Col|Lt|Sgt|Sra?|Jr|Mme|Hr|Fr|St|Mt|Ave|Rd|Blvd|Apt|Dept
        |Inc|Ltd|Corp|Co|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|Nr|Tel|Fig|Ph\.D
        |approx|ca|cf|vs|etc|ext|bzw|usw|[A-HJ-Zz]|\d*(?:[A-Za-z]\.)+[A-Za-z]
    )$""",
    re.VERBOSE,
)
_LIST_NUMBER = re.compile(r"\d{1,2}")
# After "4 p.m." only the next word tells whether the sentence went on.
_OPENER = re.compile(r"\s+(?:I|It|The|Then|That|This|There|You|We|Is|Do|Would|Shall|What|Anything|Please)[\s'’]")
_NO_NUMBER = re.compile(r"\s+[^\s\d]")


class Clauses:
    """The first piece may be a clause, so that speech starts early. Later ones are sentences, which sound better."""

    def __init__(self, whole_sentences: bool = False) -> None:
        self._whole_sentences = whole_sentences
        self._text = ""
        self._first = True

    def push(self, piece: str) -> list[str]:
        """Add text, and return the pieces that it completes."""
        self._text = (self._text + piece).lstrip()
        pieces = []
        while end := self._find_end():
            pieces.append(self._text[:end].rstrip())
            self._text = self._text[end:].lstrip()
            self._first = False
        return pieces

    def flush(self) -> list[str]:
        """Return what is left, and start afresh."""
        rest, self._text, self._first = self._text.rstrip(), "", True
        return [rest] if rest else []

    def _find_end(self) -> int:
        window = self._text[:LONGEST]
        for mark in _BREAK.finditer(window):
            if self._ends_piece(mark, window[: mark.start()], window[mark.end() :]):
                return mark.end()
        if len(window) < LONGEST:
            return 0
        return window.rfind(", ", LONGEST // 2) + 1 or window.rfind(" ") + 1 or LONGEST

    def _ends_piece(self, mark: re.Match[str], before: str, after: str) -> bool:
        if mark["pause"] and self._whole_sentences:
            return False
        if mark["pause"]:
            inside_date = before[-1:].isdigit() and not _NO_NUMBER.match(after)  # "March 15, 2026"
            return self._first and len(before.split()) >= FIRST_CLAUSE_WORDS and not inside_date
        if mark["stop"] == "." and _ABBREVIATION.search(before):
            return bool(_OPENER.match(after))
        return not (mark["stop"] == "." and _LIST_NUMBER.fullmatch(before))
