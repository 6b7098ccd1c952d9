"""What can be worked out about a tool before anyone speaks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from sayso.english import form, lexicon
from sayso.english.mentions import SECONDS, UNITS
from sayso.english.sentence import Sentence, stem, unjoin
from sayso.toolbox import Tool

Kind = Literal["choice", "flag", "number", "date", "time", "moment", "currency", "sum", "text", "json"]
PLACES = {"location", "city", "town", "country"}
PEOPLE = {"name", "person", "contact", "recipient"}
FORMATS: dict[str, Kind] = {"date": "date", "time": "time", "date-time": "moment"}


@dataclass(frozen=True, eq=False)
class Slot:
    """One value to find. The fields of a nested object are slots of their own."""

    path: tuple[str, ...]
    schema: dict[str, Any]
    required: bool

    @property
    def name(self) -> str:
        return "_".join(self.path)

    @cached_property
    def label(self) -> str:
        return unjoin(self.name)

    @property
    def description(self) -> str:
        return str(self.schema.get("description", ""))

    @property
    def many(self) -> bool:
        return self.schema.get("type") == "array"

    @cached_property
    def choices(self) -> list[tuple[Any, Sentence]]:
        schema = self.schema.get("items") if self.many else self.schema
        if not isinstance(schema, dict):
            return []
        values = schema.get("enum") or [schema.get("const")]
        return [(value, Sentence(str(value).replace("_", " "))) for value in values if value is not None]

    @cached_property
    def kind(self) -> Kind:
        kind, label = self.schema.get("type", "string"), self.label.split() or [""]
        if self.choices:
            return "choice"
        if kind != "string":
            return "flag" if kind == "boolean" else "number" if kind in ("integer", "number") else "json"
        if self.schema.get("format") in FORMATS:
            return FORMATS[self.schema["format"]]
        # A plain string says what it holds through its name. One that wants another date layout is left to the model.
        if label[-1] == "date" and not re.search(r"(?i)\b(dd|mm)[/.-](dd|mm)[/.-]y", self.description):
            return "date"
        if label[-1] == "time":
            return "time"
        if "currency" in label:
            return "currency"
        arithmetic = not self.description or re.search(r"(?i)math|arithm|\d", self.description)
        return "sum" if label[-1] == "expression" and arithmetic else "text"

    @property
    def is_written(self) -> bool:
        """The model writes its value out, as no list of mentions could hold it."""
        return self.kind in ("text", "json", "sum")

    @property
    def introduced_by(self) -> tuple[str, ...]:
        """The words after which a proper name is this slot's value, if that is what it holds."""
        return ("in", "for") if self.label in PLACES else ("to", "for") if self.label in PEOPLE else ()

    @cached_property
    def units(self) -> set[str]:
        """The stems that, straight after a number, mark it as this slot's."""
        shares = re.search(r"\brate\b|percent|pct", self.label)
        return {stem(word) for word in self.label.split()} | ({"percent"} if shares else set())

    @property
    def is_switch(self) -> bool:
        return self.kind == "flag" and self.label in ("on", "enabled", "state", "power", "active")

    @property
    def takes_any_text(self) -> bool:
        """A plain string named `date` will also do with "this weekend"."""
        return self.kind in ("date", "time", "currency") and "format" not in self.schema

    @cached_property
    def seconds(self) -> int | None:
        """The length of its unit, if it holds a duration."""
        described = re.findall(r"\b(?:in|of) (\w+s)\b", self.description.lower())
        units = (UNITS.get(word.removesuffix("s")) for word in self.label.split() + described if word.endswith("s"))
        return next((SECONDS[unit] for unit in units if unit), None) if self.kind == "number" else None


class Card:
    def __init__(self, tool: Tool) -> None:
        self.tool = tool
        self.slots = list(_slots(tool.parameters, (), True))
        self.title = unjoin(tool.name)
        self.purpose = tool.description.split("\n\n")[0]
        name, purpose = Sentence(self.title), Sentence(self.purpose)
        self.summary = f"{self.title}: {self.purpose}"
        choices = [choice.text for slot in self.slots for _, choice in slot.choices[:8]]
        self.offer = f"{self.summary} {', '.join(choices)}".strip()
        # Without the verb and the parameters: "weather", for "Get the weather in a city".
        head = re.split(r" (?:in|for|of|at|from|by|on|to) (?:an?|the given|some) ", self.purpose)[0]
        self.topic = form.without_asking(f"{self.title}: {head}")
        self.title_stems = set(name.stems) - {stem(word) for word in lexicon.FRAME - {"on"}}
        self.nouns = self.title_stems - {stem(word) for word in lexicon.VERBS} or self.title_stems
        self.words = {*name.keys, *purpose.keys}
        self.stems = {*name.stems, *purpose.stems, *(stem(word) for slot in self.slots for word in slot.label.split())}
        self.choice_words = {key for slot in self.slots for _, choice in slot.choices for key in choice.keys}
        self.verb = verb = form.main_verb(tool.name, tool.description)
        self.changes = form.changes(tool.name, tool.description) or tool.confirm
        self.reads = form.reads(tool.name, tool.description) and not tool.confirm
        self.speaks = verb in ("say", "greet", "sing")
        self.takes = {"duration" if slot.seconds else slot.kind for slot in self.slots}
        self.needs = {"duration" if slot.seconds else slot.kind for slot in self.slots if slot.required}
        self.undoes = verb in lexicon.UNDOING_VERBS

    def arguments(self, values: dict[Slot, Any]) -> dict[str, Any]:
        arguments: dict[str, Any] = {}
        for slot in self.slots:
            if slot in values:
                parent = arguments
                for key in slot.path[:-1]:
                    parent = parent.setdefault(key, {})
                parent[slot.path[-1]] = values[slot]
        return arguments

    def values(self, arguments: dict[str, Any]) -> dict[Slot, Any]:
        values = {}
        for slot in self.slots:
            value: Any = arguments
            for key in slot.path:
                value = value.get(key) if isinstance(value, dict) else None
            if value is not None:
                values[slot] = value
        return values


def _slots(schema: dict[str, Any], path: tuple[str, ...], required: bool) -> Iterator[Slot]:
    for name, field in schema.get("properties", {}).items():
        field = field if isinstance(field, dict) else {}
        options = [option for option in field.get("anyOf") or field.get("oneOf") or [] if option.get("type") != "null"]
        field = (options[0] if options else {}) | {key: field[key] for key in field if key not in ("anyOf", "oneOf")}
        if isinstance(field.get("type"), list):
            field["type"] = next((kind for kind in field["type"] if kind != "null"), "string")
        needed = required and name in schema.get("required", [])
        if field.get("properties"):
            yield from _slots(field, (*path, name), needed)
        else:
            yield Slot((*path, name), field, needed)
