"""Asks for a value that is missing."""

from sayso.english.sentence import unjoin
from sayso.languages import Language
from sayso.llm.guided.draft import Draft
from sayso.llm.guided.matching import STEP

MAX_LISTED = 5


def ask_for(draft: Draft, language: Language) -> str:
    slot = draft.missing[0]
    label = unjoin(slot.path[-1])
    if not language.is_english:
        return language.say.ask_for.format(label)
    if 1 < len(slot.choices) <= MAX_LISTED:
        *first, last = (choice.text for _, choice in slot.choices)
        return f"Which {label}: {', '.join(first)} or {last}?"
    if slot.kind == "flag":
        return "On or off?" if slot.is_switch else f"{label.capitalize()}, yes or no?"
    if slot.kind == "moment" or label in ("when", "where", "who"):
        return "What day and time?" if slot.kind == "moment" else f"{label.capitalize()}?"
    if slot.kind == "number" and draft.said.has(STEP):
        return "What should it be set to?"
    if slot.kind == "number" and draft.out_of_range:
        return f"The {label} can be from {slot.schema['minimum']:g} to {slot.schema['maximum']:g}. What should it be?"
    if slot.kind == "number" and label.endswith("s") and not label.endswith(("ss", "us")):
        return f"How many {label}?"
    side, _, thing = label.partition(" ")
    if side in ("from", "to"):
        return f"{side.capitalize()} {f'which {thing}' if thing else 'where'}?"
    if slot.kind == "choice":
        return f"Which {label}?"
    return f"What are the {label}?" if slot.many else language.say.ask_for.format(label)
