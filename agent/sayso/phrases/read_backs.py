"""What the agent says that it is about to do. No value of a call is left out."""

from collections.abc import Sequence
from datetime import date

from sayso.languages import ENGLISH, Language
from sayso.phrases.deeds import deed, direction
from sayso.phrases.details import after_deed, details
from sayso.phrases.grammar import wording
from sayso.phrases.parameters import Parameter, words_of
from sayso.phrases.values import spoken
from sayso.toolbox import Call, Tool, Toolbox
from sayso.toolbox.tool import SLOT


def read_back(calls: Sequence[Call], toolbox: Toolbox, language: Language, today: date) -> str:
    actions = [action(call, toolbox.get(call.name), language, today) for call in calls]
    return language.say.about_to.format(language.say.and_also.join(actions).removesuffix("."))


def action(call: Call, tool: Tool | None = None, language: Language = ENGLISH, today: date | None = None) -> str:
    """One call, as the words that follow "I'm about to"."""
    today, whole = today or date.today(), Parameter("", tool.parameters if tool else {})
    in_english = wording(language).is_english
    told: list[str | None] = []
    if tool is None:
        text = " ".join(words_of(call.name))
    elif text := _filled(tool, call, language, today):
        told += SLOT.findall(tool.read_back)
    else:
        text, choice = deed(tool, call.arguments, in_english)
        told.append(choice)
    untold = {name: value for name, value in call.arguments.items() if name not in told}
    if in_english:
        return text + after_deed(untold, whole, direction(tool) if tool else "for", language, today)
    rest = details(untold, whole, language, today)
    return f"{text}, {rest}" if rest else text  # the other languages' phrases have a colon already


def _filled(tool: Tool, call: Call, language: Language, today: date) -> str:
    """The developer's template, or "" if it has a slot with neither a value nor a default."""
    slots = {name: Parameter("", tool.parameters).part(name) for name in SLOT.findall(tool.read_back)}
    values = {name: call.arguments.get(name, slot.schema.get("default")) for name, slot in slots.items()}
    if None in values.values():
        return ""
    return SLOT.sub(lambda slot: spoken(values[slot[1]], slots[slot[1]], language, today), tool.read_back)
