"""Tidying a span that the model copied from what was said."""

import re
from collections.abc import Sequence

from sayso.values.dictation import codes, spellings
from sayso.values.emails import emails
from sayso.values.respelling import corrections
from sayso.values.sentence import COMMON, Sentence, read

_STREETS = frozenset(
    """street st road rd avenue ave lane ln drive dr way close court ct place boulevard blvd terrace crescent square
    gardens grove row parkway highway circle trail walk mews hill park plaza broadway""".split()
)
_MOST = 0.6


def settle(value: str, texts: Sequence[str], language: str = "en") -> str:
    """The value that a span stands for: as it was spelled or dictated, or else unchanged."""
    if re.fullmatch(r"\S+@\S+", value):
        return value
    sentences = [read(text, language) for text in texts]
    for said in reversed(sentences):
        if (span := locate(value, said)) and (whole := _dictated(said, span)):
            return whole
    spelled = corrections(sentences)
    return _house_number(respell(_join_letters(read(value, language), spelled) or value, spelled), language)


def locate(value: str, said: Sentence) -> range | None:
    """The last place where a text has those words, whatever their case and punctuation."""
    parts = re.findall(r"[^\W_]+", value)
    pattern = r"(?<![^\W_])" + r"[\W_]*".join(map(re.escape, parts)) + r"(?![^\W_])"
    for match in list(re.finditer(pattern, said.text, re.IGNORECASE))[-1:] if parts else ():
        inside = [at for at, word in enumerate(said.words) if word.end > match.start() and word.start < match.end()]
        return range(inside[0], inside[-1] + 1) if inside else None
    return None


def mentions(text: str, value: str, language: str = "en") -> bool:
    return locate(value, read(text, language)) is not None


def respell(text: str, spelled: dict[str, str]) -> str:
    def correct(match: re.Match[str]) -> str:
        letters = spelled.get(match[0].lower())
        same = letters == re.sub("['’]", "", match[0].lower()) and not match[0].islower()
        return match[0] if not letters or same else letters.capitalize()

    return re.sub(r"[^\W\d_]+(?:['’][^\W\d_]+)*", correct, text)


def _dictated(said: Sentence, span: range) -> str:
    words = {each.value for each in spellings(said)}
    found = emails(said) + [each for each in codes(said) if each.value.lower() not in words]
    fitting = []
    for each in found:
        shared = range(max(span.start, each.span.start), min(span.stop, each.span.stop))
        inside = all(said.keys[at] in COMMON for at in span if at not in shared)
        if (
            inside
            and len(each.span) > 1
            and len(shared) >= _MOST * len(each.span)
            and not _overreaches(said, span, each.span)
        ):
            fitting.append(each)
    if not fitting:
        return ""
    best = min(fitting, key=lambda each: ("@" not in each.value, each.rank, -len(each.span)))
    written = said.quote(best.span)
    if "@" in best.value:
        return str(best.value)
    last = said.words[best.span[-1]].text
    has_unit = len(best.span) == 2 and last.islower() and len(last) > 1 and not best.value.isdigit()  # "500 ml"
    if (
        best.rank > 2 + (best.span == span)
        or has_unit
        or any(key in ("am", "pm") for key in said.keys[span.start : span.stop])
    ):
        return ""
    # An identifier that is written as one word keeps its own punctuation.
    one_word = not re.search(r"\s", written) and any(len(said.words[at].text) > 1 for at in best.span)
    return written if one_word and re.search(r"\d", written) else str(best.value)


def _overreaches(said: Sentence, span: range, whole: range) -> bool:
    """The model may have had reason to leave out an article before the span, or the start of the next clause."""
    article = whole.start == span.start - 1 and said.words[whole.start].text in ("a", "I")
    return article or (whole.stop > span.stop and said.words[span[-1]].pause and not said.ends_clause(whole[-1]))


def _join_letters(said: Sentence, spelled: dict[str, str]) -> str:
    """Letters inside the span become their word, unless that word stands before them."""
    text = said.text
    for each in reversed([each for each in spellings(said) if not each.rank and len(each.value) > 2]):
        start, end = said.words[each.span.start].start, said.words[each.span[-1]].end
        if "." in text[start:end]:  # initials
            continue
        before = each.span.start
        if any(spelled.get(word.text.lower()) == each.value for word in said.words[:before]):
            while before > 1 and said.keys[before - 1] in COMMON:
                before -= 1
            text = text[: said.words[before - 1].end] + text[end:].lstrip(",")
        else:
            text = text[:start] + each.value.capitalize() + text[end:]
    return text if text != said.text else ""


def _house_number(value: str, language: str) -> str:
    said = read(value, language)
    for each in sorted(codes(said), key=lambda each: -len(each.span)):
        name = said.keys[each.span.stop : each.span.stop + 4]
        street = next((at for at, key in enumerate(name) if key in _STREETS and (at or key == "broadway")), None)
        opens = each.span.start == 0 and said.text[0].isalpha() and re.fullmatch(r"\d+[A-H]?", each.value)
        if opens and each.rank <= 2 and street is not None and COMMON.isdisjoint(name[1:street]):
            return str(each.value) + said.text[said.words[each.span[-1]].end :]
    return value
