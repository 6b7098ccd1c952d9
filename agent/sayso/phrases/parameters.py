"""What a parameter's name and schema tell about it."""

import re
from typing import Any

from sayso.phrases import grammar
from sayso.toolbox.schema import Schema
from sayso.values.sentence import unjoin

DATES = ("date", "time", "date-time")


def words_of(name: str) -> list[str]:
    return " ".join(grammar.SHORT_FORMS.get(word, word) for word in unjoin(name).split()).split()


def first_sentence(description: str) -> str:
    """Without its asides, its examples and its full stop."""
    text = re.sub(r"\s*\([^()]*\)", "", " ".join(description.replace("’", "'").split()))
    return re.split(r",? (?:e\.g\.|such as|for example)|, if |[.:;!](?: |$)", text)[0]


class Parameter:
    def __init__(self, name: str, schema: object) -> None:
        self.schema = _merged(schema)
        self.description: str = self.schema.get("description", "")
        self.choices: list[Any] = [choice for choice in self.schema.get("enum", ()) if choice is not None]
        self.words = words_of(name)
        nouns = list(self.words)
        leads = nouns[:1] and nouns[0] in grammar.PREPOSITIONS
        self.preposition = nouns.pop(0) if leads else ""
        if len(nouns) == 2 and nouns[0] in grammar.VERBS and nouns[1] in grammar.PREPOSITIONS - grammar.PARTICLES:
            self.preposition, nouns = nouns[1], []  # `send_to` names no thing
        if len(nouns) > 1 and nouns[1] in grammar.PARTICLES:
            nouns[:2] = ["-".join(nouns[:2])]
        while nouns and nouns[-1] in grammar.PREPOSITIONS:
            nouns.pop()
        if len(nouns) == 1 and (len(nouns[0]) == 1 or nouns[0] in grammar.QUESTION_WORDS):
            nouns = []
        self.nouns = nouns
        self.label = " ".join(nouns)
        self.head = nouns[-1] if nouns else ""

    def part(self, name: str) -> "Parameter":
        return Parameter(name, self.schema.get("properties", {}).get(name))

    @property
    def item(self) -> "Parameter":
        return Parameter(grammar.singular(self.label), self.schema.get("items"))

    @property
    def kind(self) -> str:
        """The format, if it is one that is spoken in its own way, or else the JSON type."""
        if (form := self.schema.get("format")) in (*DATES, "phone", "email"):
            return str(form)
        return str(self.schema.get("type", "string"))

    @property
    def is_switch(self) -> bool:
        return set(self.words) - {"is", "turn"} <= grammar.SWITCHES

    @property
    def is_identifier(self) -> bool:
        return self.head in grammar.IDENTIFIERS and self.words != ["number"]

    @property
    def bounds(self) -> tuple[float, float] | None:
        """The least and the most that a number may be, if it has both."""
        schema, step = self.schema, int(self.kind == "integer")
        low = schema.get("minimum", schema.get("exclusiveMinimum"))
        high = schema.get("maximum", schema.get("exclusiveMaximum"))
        if low is None or high is None:
            return None
        return low + step * ("minimum" not in schema), high - step * ("maximum" not in schema)

    def holds_contact(self, value: object) -> bool:
        """Whether the value is a phone number or an e-mail address, or has one inside it."""
        if isinstance(value, dict):
            return any(self.part(name).holds_contact(item) for name, item in value.items())
        if isinstance(value, list):
            return any(map(self.item.holds_contact, value))
        return bool(value) and self.kind in ("phone", "email")

    @property
    def occasion(self) -> str:
        """What a date or time is for: "check-in" for `check_in_date`, and nothing for `day`."""
        return " ".join(word for word in self.nouns if word not in grammar.MOMENTS)

    @property
    def unit(self) -> str:
        """From a name such as `weight_kg`, or a description such as "Weight in kg" or "Dollars"."""
        described = re.search(r"(?:^|\bin )(\w+)(?:$|,)", first_sentence(self.description).lower())
        return grammar.UNITS.get(self.head) or grammar.UNITS.get(described[1] if described else "", "")

    @property
    def measure(self) -> str:
        """The label without its unit."""
        return " ".join(self.nouns[:-1]).removesuffix(" in") if self.head in grammar.UNITS else self.label

    @property
    def counted(self) -> str:
        """What a number counts: "guests" for `guests`, `num_guests` and `guest_count`."""
        things = [word for word in self.nouns if word not in grammar.COUNTS and word != "of"]
        if not things or self.is_identifier:
            return ""
        if len(things) == len(self.nouns) and not (len(things) == 1 and grammar.is_plural(self.head)):
            return ""
        return " ".join([*things[:-1], grammar.plural(things[-1])])


def _merged(schema: object) -> Schema:
    """An optional value's schema as that of the value, and a union of constants as an enum."""
    if not isinstance(schema, dict):
        return {}
    options = [_merged(option) for key in ("anyOf", "oneOf", "allOf") for option in schema.get(key, ())]
    options = [option for option in options if option.get("type") != "null"]
    merged = (options[0] if options else {}) | schema
    if "const" in schema:
        merged["enum"] = [schema["const"]]
    elif len(options) > 1 and "enum" not in schema:
        closed = all("enum" in option for option in options)
        merged["enum"] = [choice for option in options for choice in option["enum"]] if closed else []
    if isinstance(merged.get("type"), list):
        merged["type"] = next((kind for kind in merged["type"] if kind != "null"), "null")
    return merged
