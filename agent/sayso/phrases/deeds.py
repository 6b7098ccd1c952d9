"""What a tool does, as the words that follow "I'm about to"."""

import re
from collections.abc import Mapping

from sayso.phrases import grammar
from sayso.phrases.parameters import Parameter, first_sentence, words_of
from sayso.toolbox import Tool
from sayso.toolbox.tool import describe_name

_SHORT = 6  # words
_ALTERNATIVES = re.compile(r"[\w-]+(?:, [\w-]+)*(?:,? or |/)[\w-]+")


def deed(tool: Tool, arguments: Mapping[str, object], in_english: bool) -> tuple[str, str | None]:
    """The words, and the name of the argument that they already tell, if there is one."""
    choices = _choices(tool, arguments)
    text = "" if tool.description == describe_name(tool.name) else first_sentence(tool.description)
    if not in_english:
        return (text if 0 < len(text.split()) <= _SHORT else " ".join(words_of(tool.name))), None
    text, told = _decided(_without_references(text, tool), choices)
    if _is_short_order(text):
        text = re.sub(rf"(?i){grammar.THE_CALLER}'s\b", "your", text[0].lower() + text[1:])
        # "The guest list" is not the caller.
        follows = "|".join(grammar.DETERMINERS | grammar.PREPOSITIONS | grammar.PARTICLES)
        return re.sub(rf"(?i)(?<= ){grammar.THE_CALLER}(?=$| (?:{follows})\b)", "you", text), told
    return _from_name(tool, choices)


def direction(tool: Tool) -> str:
    """The preposition for a day or time that follows the deed: "to" if it is described as "... to another day"."""
    moments = "|".join(grammar.MOMENTS)
    named = re.search(rf"\b(to|from|until|on) (?:an?|another|the|that) (?:\w+ )?(?:{moments})\b", tool.description)
    return named[1] if named else "for"


def _choices(tool: Tool, arguments: Mapping[str, object]) -> dict[str, str]:
    """The name of each argument that picks from a few words, by the word that it picks."""
    picked = {}
    for name, value in arguments.items():
        parameter = Parameter("", tool.parameters).part(name)
        if isinstance(value, bool) and parameter.is_switch:
            picked["on" if value else "off"] = name
        elif isinstance(value, str) and value in parameter.choices:
            picked[value.lower()] = name
    return picked


def _decided(text: str, choices: dict[str, str]) -> tuple[str, str | None]:
    """With "open" chosen, "Open or close the gate" becomes "open the gate"."""
    if match := _ALTERNATIVES.search(text):
        picked = [word for word in re.findall(r"[\w-]+", match[0].lower()) if word in choices]
        if len(picked) == 1:
            return text[: match.start()] + picked[0] + text[match.end() :], choices[picked[0]]
    return text, None


def _without_references(text: str, tool: Tool) -> str:
    """Drops phrases such as "on that day", which stand for a value that is told anyway."""
    nouns = [re.escape(" ".join(words_of(name))) for name in tool.parameters.get("properties", ())]
    prepositions = "|".join(grammar.PREPOSITIONS)
    reference = rf" (?:{prepositions}) (?:an?|that|the)(?: given| specified)? (?:{'|'.join(nouns)})"
    shorter = re.sub(rf"{reference}(?=$| (?:{prepositions}|off)\b)", "", text)
    return shorter if " " in shorter else text


def _is_short_order(text: str) -> bool:
    words = text.lower().split()
    if not 1 < len(words) <= _SHORT or not re.fullmatch(r"[\w' -]+", text) or "_" in text:
        return False
    if (grammar.PLACEHOLDERS | {"or"}).intersection(word for word in text.split() if word.islower()):
        return False
    if words[0] in grammar.QUESTION_WORDS | grammar.PREPOSITIONS | grammar.DETERMINERS or grammar.is_plural(words[0]):
        return False
    # Many verbs are nouns too, as in "Order status of a parcel".
    has_object = words[1] in grammar.DETERMINERS | grammar.PARTICLES - {"in"}
    return has_object or (words[0] in grammar.VERBS and "of" not in words[1:3])


def _from_name(tool: Tool, choices: dict[str, str]) -> tuple[str, str | None]:
    own = words_of(tool.name.rpartition(".")[2])
    words = own if len(own) > 1 and own[0] in grammar.VERBS else words_of(tool.name) or ["tool"]
    words = ["your" if word == "my" else word for word in words]
    described = first_sentence(tool.description).lower().split() or [""]
    # To "check in" or "check out" is no reading.
    seems_to_read = described[0] in grammar.READING_VERBS and described[1:2] not in (["in"], ["out"])
    reads = tool.effect == "read" or (tool.effect is None and seems_to_read)
    # In `order_status`, "order" is no verb.
    is_noun = reads and words[0] not in grammar.READING_VERBS and described[0] != words[0]
    takes_object = described[0] == words[0] and grammar.DETERMINERS.intersection(described[1:2])
    if (words[0] in grammar.VERBS and not is_noun) or takes_object:
        verb, *rest = words
        if rest and rest[0] in grammar.PARTICLES | {"on"}:
            verb = f"{verb} {rest.pop(0)}"
        return f"{verb} {_with_article(rest, tool, verb in grammar.MAKING_VERBS)}".strip(), None
    if len(words) > 1 and words[-1] in grammar.VERBS and ([words[-1]] == own or words[-1] == described[0]):
        # `cart.remove` does not remove the cart.
        between = rf" ({'|'.join(grammar.PREPOSITIONS)}|out of) (?:[\w']+ ){{0,3}}?{re.escape(words[-2])}\b"
        link = re.search(between, " ".join(described))
        return f"{words[-1]} {f'something {link[1]} ' if link else ''}{_with_article(words[:-1], tool)}", None
    thing = _with_article(words, tool)
    if reads:
        return f"check {thing}", None
    for word, name in choices.items():
        if word in ("on", "off") and Parameter(name, {}).is_switch:
            return f"turn {word} {thing}", name
        if word in grammar.VERBS and name in grammar.ACTIONS:
            return f"{word} {thing}", name
    acts_on_it = described[0] in grammar.VERBS and words[-1] in described[1:4] and "or" not in described
    return f"{described[0] if acts_on_it else 'use'} {thing}", None


def _with_article(words: list[str], tool: Tool, is_new: bool = False) -> str:
    """Takes the article that the description gives the noun."""
    text = " ".join(words)
    if not words or words[0] in grammar.DETERMINERS | grammar.PREPOSITIONS | grammar.QUESTION_WORDS:
        return text
    description = tool.description.lower().replace("’", "'")
    noun = rf"(?:\w+ )?{re.escape(words[-1])}\b"
    if re.search(rf"{grammar.THE_CALLER}'s {noun}", description):
        return f"your {text}"
    if (
        words[-1] in grammar.UNCOUNTABLE
        or grammar.is_adjective(words[-1])
        or (words[0].endswith("ing") and not grammar.is_plural(words[-1]))
    ):
        return text
    if grammar.is_plural(words[-1]):
        return text if is_new else f"the {text}"
    if is_new or re.search(rf"\ban? {noun}", description):
        return f"{'an' if text[0] in 'aeio' else 'a'} {text}"
    return f"the {text}"
