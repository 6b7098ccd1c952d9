"""The question for a value that is missing."""

import re
from datetime import date

from sayso.languages import Language
from sayso.phrases import grammar
from sayso.phrases.grammar import wording
from sayso.phrases.parameters import DATES, Parameter, first_sentence
from sayso.phrases.text import capital, series
from sayso.phrases.values import spoken
from sayso.toolbox import Tool

MOST_CHOICES = 5
_SHORT = 4  # words in a description that can stand for a name
_A_PERSON = rf"\b(?:their|{'|'.join(sorted(grammar.PERSONS))})\b"
_NOUNS = {"date": "day", "time": "time", "date-time": "day and time", "phone": "phone number", "email": "email address"}


def question(tool: Tool, name: str, language: Language) -> str:
    if name in tool.ask:
        return tool.ask[name]
    parameter, words = Parameter("", tool.parameters).part(name), wording(language)
    if parameter.is_switch and (parameter.kind == "boolean" or parameter.choices in (["on", "off"], ["off", "on"])):
        return words.ask["switch"]
    if (described := first_sentence(parameter.description)).endswith("?"):
        return described
    choices = parameter.choices or parameter.item.choices
    offered = ""
    if 1 < len(choices) <= MOST_CHOICES:
        choice = Parameter("", {"enum": choices})
        offered = series([spoken(value, choice, language, date.today()) for value in choices], language, "or")
    if not words.is_english:
        return _translated(parameter, offered, language)
    if choices:
        asked = _which(parameter, parameter.label or "one")
        return f"{asked}: {offered}?" if offered else f"{asked}?"
    if parameter.kind == "boolean":
        return _yes_or_no(parameter)
    if parameter.kind in _NOUNS:
        return _formatted(tool, parameter, language)
    if parameter.kind in ("integer", "number") and (asked := _quantity(parameter, language)):
        return asked
    return _thing(tool, parameter, language)


def _translated(parameter: Parameter, offered: str, language: Language) -> str:
    """A name's gender and case are unknown, so it stands outside the sentence."""
    ask, label = wording(language).ask, parameter.label
    if parameter.kind == "boolean":
        label, offered = " ".join(parameter.words), ask["yes_or_no"]
    lead = wording(language).tell[parameter.preposition] if parameter.preposition in ("from", "to", "until") else ""
    if offered:
        subject = f"{lead} {label}".strip()
        return ask["open"].format(capital(f"{subject}: {offered}" if subject else offered))
    if parameter.kind in _NOUNS:
        subject = f"{lead} {parameter.occasion and label if parameter.kind in DATES else ''}".strip()
        return f"{capital(subject)}: {ask[parameter.kind]}" if subject else ask[parameter.kind]
    if parameter.kind in ("integer", "number") and (asked := _how_many(parameter, language)):
        return asked
    label = f"{lead} {label}".strip() if label else first_sentence(parameter.description)
    return language.say.ask_for.format(label) if label else ask["details"]


def _which(parameter: Parameter, noun: str) -> str:
    return capital(f"{parameter.preposition} {'what' if noun == 'time' else 'which'} {noun}".strip())


def _yes_or_no(parameter: Parameter) -> str:
    first, *rest = parameter.words
    label = " ".join(parameter.words)
    if wanted := re.fullmatch(r"(?i)whether (?:or not )?to (.+)", first_sentence(parameter.description)):
        return f"Should I {wanted[1]}?"
    if rest and first in (openings := {"is": "Is it", "has": "Do you have", "with": "Would you like it with"}):
        return f"{openings[first]} {' '.join(rest)}?"
    if first in grammar.VERBS:
        return f"Should I {label}?"
    return f"Should it be {label}?" if not rest and grammar.is_adjective(first) else f"{capital(label)}: yes or no?"


def _formatted(tool: Tool, parameter: Parameter, language: Language) -> str:
    noun = _NOUNS[parameter.kind]
    if parameter.kind not in DATES:
        if parameter.preposition:
            return f"{_which(parameter, noun)}?"
        owner = [word for word in parameter.nouns if word not in noun.split() and len(word) > 1 and word != "mail"]
        return _what(tool, parameter, " ".join([*owner, noun]))
    if not parameter.occasion:
        is_plain = parameter.preposition in ("", "at", "on")
        return wording(language).ask[parameter.kind] if is_plain else f"{_which(parameter, noun)}?"
    if parameter.occasion != parameter.label or parameter.head.endswith(("day", "date", "time")):
        return _what(tool, parameter, parameter.label)
    return _what(tool, parameter, f"{parameter.label} {noun.replace('day', 'date')}")


def _how_many(parameter: Parameter, language: Language) -> str:
    ask = wording(language).ask
    if parameter.counted:
        return ask["count_of"].format(parameter.counted)
    if grammar.COUNTS.issuperset(parameter.words) and parameter.words != ["number"]:
        return ask["count"]
    return ask["amount"] if parameter.words == ["amount"] else ""


def _quantity(parameter: Parameter, language: Language) -> str:
    is_measure = parameter.measure not in ("", "amount") and parameter.measure not in grammar.VERBS
    if parameter.unit and is_measure and not parameter.counted:
        return f"What is the {parameter.measure}, in {parameter.unit}?"
    if parameter.unit and not parameter.counted:
        return "What percentage?" if parameter.unit == "percent" else f"How many {parameter.unit}?"
    return _how_many(parameter, language)


def _thing(tool: Tool, parameter: Parameter, language: Language) -> str:
    described, label = _described(parameter), parameter.label
    if label and parameter.preposition:
        return f"{_which(parameter, label)}?"
    if described and (not label or (len(parameter.nouns) == 1 and parameter.kind == "string")):
        return _what(tool, parameter, described)
    if label:
        is_attribute = parameter.is_identifier or {label, grammar.singular(label)} & grammar.ATTRIBUTES
        is_one_of_many = len(parameter.nouns) == 1 and parameter.kind in ("string", "array") and not is_attribute
        if is_one_of_many and not _is_callers(tool, parameter, label):
            return f"{_which(parameter, label)}?"
        return _what(tool, parameter, label)
    if parameter.kind in ("integer", "number"):
        return f"{capital(f'{parameter.preposition} what number'.strip())}?"
    if parameter.preposition in ("at", "in", "near"):
        return "Where?"
    if parameter.preposition:
        return capital(parameter.preposition) + (
            " whom or where?" if parameter.preposition in ("to", "from") else " what?"
        )
    if parameter.words and parameter.words[0] in grammar.QUESTION_WORDS:
        return f"{capital(parameter.words[0])}?"
    return "What should I look for?" if parameter.words == ["q"] else wording(language).ask["details"]


def _described(parameter: Parameter) -> str:
    """The description, if it is a short noun phrase."""
    text = re.sub(rf"(?i)^{grammar.THE_CALLER}'s |^(?:the|an?|your) ", "", first_sentence(parameter.description))
    words = text.lower().split()
    if not 0 < len(words) <= _SHORT or not re.fullmatch(r"[\w' -]+", text) or "_" in text:
        return ""
    if words[0] in grammar.QUESTION_WORDS | grammar.PREPOSITIONS or {"is", "or", "if", "to"} & set(
        words[:1] + words[2:]
    ):
        return ""
    return text if text[:2].isupper() else text[0].lower() + text[1:]


def _what(tool: Tool, parameter: Parameter, noun: str) -> str:
    head = re.split(r" (?:of|to|for) ", noun)[0].split()[-1]
    whose = "your" if _is_callers(tool, parameter, noun) else "the"
    noun = re.sub(rf"{grammar.THE_CALLER} |^their | of {grammar.THE_CALLER}$", "", noun) if whose == "your" else noun
    return f"What {'are' if grammar.is_plural(head) else 'is'} {whose} {noun}?"


def _is_personal(parameter: Parameter) -> bool:
    """A detail such as a name, unless the parameter's own name or description gives it to someone else."""
    described = re.findall(r"[a-z]+", first_sentence(parameter.description).lower().replace("'s", ""))
    neutral = grammar.PERSONAL | grammar.PERSONAL_MODIFIERS | grammar.PERSONS | grammar.DETERMINERS | {"their"}
    return not grammar.PERSONAL.isdisjoint(parameter.words) and neutral.issuperset([*parameter.words, *described])


def _is_callers(tool: Tool, parameter: Parameter, noun: str) -> bool:
    """Whether the tool says so. "The caller's child's name" is someone else's."""
    own = first_sentence(parameter.description).lower()
    if parameter.words[:1] == ["caller"] or re.search(rf"of {grammar.THE_CALLER}$", own):
        return True
    if _is_personal(parameter) and re.search(_A_PERSON, f"{own} {tool.description.lower()}"):
        return True
    breaks = "|".join(grammar.PREPOSITIONS - {"of"} | grammar.DETERMINERS)
    names = "|".join(re.escape(name) for name in (noun, parameter.label) if name)
    owned = rf"(?:{grammar.THE_CALLER}'s|\byour) (?:(?!(?:{breaks}) )[\w-]+,? )*(?:{names})\b"
    return any(re.search(owned, text) for text in (own, tool.description.lower().replace("’", "'")))
