"""Fills in a call's arguments with values that were given, and leaves out the rest."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from sayso import values
from sayso.llm.local import prompt
from sayso.llm.local.cache import Node
from sayso.llm.local.heads import Probe, log_odds, sigmoid
from sayso.llm.local.options import Choice, Option, choose, is_text, offered
from sayso.llm.local.reader import Reader
from sayso.toolbox import Call, Tool
from sayso.toolbox.schema import Schema, without_null

NOT_GIVEN = 0.1  # below this chance that a value was given, none is looked for
SURELY_GIVEN = 0.9
MOST_GIVEN = 2.0  # log odds; that some value was given says only so much for the one that was picked
RIGHT = 0.5
TAKEN = -3.0  # log odds for text that another parameter has already
RETRIES = 2
MOST_ITEMS = 12
RECENT_TEXTS = 16


@dataclass
class Draft:
    call: Call
    certainty: float  # of the least certain value
    off_the_menu: bool  # the user named something that is not among a parameter's choices


class Arguments:
    """One call's. `kept` holds the values that an unfinished call to this tool has gathered in earlier turns."""

    def __init__(self, reader: Reader, tool: Tool, judge: Callable[[Probe], float], kept: dict[str, Any]) -> None:
        self._reader, self._tool, self._judge, self._kept = reader, tool, judge, kept
        self._opening = _opening(reader, tool)
        self._certainty, self._off_the_menu = 1.0, False
        self._rejected: list[Any] = []  # for the parameter at hand
        self._taken: tuple[str, ...] = ()  # by the parameters before it
        self._is_last = False  # the value being chosen closes the call
        request = reader.request
        earlier = [prompt.as_json(call.arguments) for turn in request.history[-3:] for call in turn.calls]
        self._texts = [*request.sources()[:RECENT_TEXTS], *earlier]
        self._fresh = self._texts[: 1 + len(request.turn.calls)]

    def draft(self) -> Draft:
        arguments = self._object(self._opening, self._tool.parameters, ())
        return Draft(Call(self._tool.name, arguments), self._certainty, self._off_the_menu)

    def change_one(self) -> dict[str, Any]:
        """The kept values, with the likeliest change to one of them."""
        changes = []
        for name, field in self._tool.parameters.get("properties", {}).items():
            key, self._rejected = _key(self._opening, name, {}), [self._kept.get(name)]
            if (choice := self._value(key, name, _plain(field), (name,))) and choice.value != self._kept.get(name):
                changes.append((self._rightness(key, _plain(field), (name,), choice, True), name, choice.value))
        right, name, value = max(changes, key=lambda change: change[0], default=(0, "", None))
        return self._kept | ({name: value} if right > NOT_GIVEN else {})

    def _object(self, before: str, schema: Schema, path: tuple[str, ...]) -> dict[str, Any]:
        reader, kept = self._reader, {} if path else self._kept
        fields = {name: _plain(field) for name, field in schema.get("properties", {}).items()}
        required = schema.get("required", ())
        # One pass asks of every parameter whether it was given at all.
        keys = {name: _key(before, name, {}) for name in fields}
        slots = {name: [reader.at(key), reader.at(key + _opener(fields[name]))] for name, key in keys.items()}
        reader.cache.read(nodes[-1] for nodes in slots.values())
        given = {
            name: self._judge(reader.probe("given", nodes, [name in required], (*path, name)))
            for name, nodes in slots.items()
        }
        names = [name for name in fields if given[name] > NOT_GIVEN or name in kept]
        found: dict[str, Any] = {}
        for name, following in zip(names, [*names[1:], None], strict=False):
            key, field = _key(before, name, found), fields[name]
            self._is_last, self._rejected = not (following or path), []
            self._taken = tuple(value for value in found.values() if isinstance(value, str))
            # Another reading of the same words may be right where the model's first is not. Another choice never is.
            for _ in range(1 + RETRIES * (given[name] > SURELY_GIVEN and _is_open(field))):
                choice = self._value(key, name, field, (*path, name))
                if not choice or choice.value == kept.get(name) or choice.value in self._rejected:
                    break
                # What comes next is read in the same pass, on the chance that this value stands.
                ahead = f"{key} {prompt.as_json(choice.value)}}}{prompt.CLOSE_CALL}"
                if following:
                    ahead = _key(before, following, found | {name: choice.value}) + _opener(fields[following])
                fits = self._rightness(key, field, (*path, name), choice, name in required, ahead)
                right = sigmoid(log_odds(fits) + (min(log_odds(given[name]), MOST_GIVEN) + max(choice.prior, 0)) / 2)
                if right > (SURELY_GIVEN if self._rejected else RIGHT):
                    found[name] = choice.value
                    if choice.value != field.get("default"):
                        self._certainty = min(self._certainty, right, choice.share)
                    break
                self._rejected.append(choice.value)
                if given[name] > SURELY_GIVEN and name not in kept:
                    # To leave it out in silence would widen or change what was asked for.
                    self._off_the_menu |= "enum" in field and fits < NOT_GIVEN
                    self._certainty = min(self._certainty, 1 if name in required else right)
            if name in kept:
                found.setdefault(name, kept[name])
        return found

    def _rightness(
        self, key: str, field: Schema, path: tuple[str, ...], choice: Choice, required: bool, ahead: str = ""
    ) -> float:
        reader = self._reader
        nodes = [reader.at(key + _opener(field)), reader.at(f"{key} {prompt.as_json(choice.value)},")]
        reader.cache.read([*nodes, reader.at(ahead)])
        scalars = [choice.share, max(choice.freely, -15), required]
        return self._judge(reader.probe("value", nodes, scalars, (path, choice.value)))

    def _value(self, key: str, name: str, schema: Schema, path: tuple[str, ...]) -> Choice | None:
        """`key` is the text up to the value, without the space before it."""
        if schema["type"] == "array":
            return self._list(key, name, schema, path)
        if schema["type"] == "object":
            whole = self._object(key + " ", schema, path) if "properties" in schema else self._map(key, name, schema)
            return Choice(whole, 1, 0) if whole and whole.keys() >= {*schema.get("required", ())} else None
        # A value that was gathered earlier is replaced only by one from this turn.
        kept = [self._kept[name]] if path == (name,) and name in self._kept else []
        options = self._options(name, schema, self._fresh if kept else self._texts, kept)
        options = [option for option in options if option.is_span or option.value not in self._rejected]
        if "enum" not in schema:  # the model is apt to copy the last parameter's value into this one
            options = [replace(one, prior=TAKEN) if str(one.value).startswith(self._taken) else one for one in options]
        choice = self._scalar(key + ' "' * is_text(schema), schema, options)
        return self._half_of_day(key, choice, options) if choice and "enum" not in schema else choice

    def _half_of_day(self, key: str, choice: Choice, options: Sequence[Option]) -> Choice:
        """The model copies "8" as 08:00 whatever the sense, but knows from the sense whether AM or PM comes next."""
        clock = re.fullmatch(r"(\d\d)(:\d\d)", str(choice.value))
        if not clock or any(choice.value in text for text in self._texts[1:]):
            return choice
        hour = int(clock[1]) % 12
        halves = {" AM": f"{hour:02}{clock[2]}", " PM": f"{hour + 12}{clock[2]}"}
        if not {*halves.values()} <= {option.value for option in options}:
            return choice
        written = self._reader.at(f'{key} "{hour or 12}{clock[2]}')
        (odds,) = self._reader.cache.odds([written])
        morning, later = (
            odds[[self._reader.encode(word)[0] for word in (half, half.lower())]].max() for half in halves
        )
        share = sigmoid(float(later - morning))
        return Choice(halves[" PM" if share > 0.5 else " AM"], max(share, 1 - share), choice.freely)

    def _options(self, name: str, schema: Schema, texts: Sequence[str], kept: Sequence[Any] = ()) -> list[Option]:
        return offered(name, schema, texts, self._reader.request, self._reader.encode, kept)

    def _scalar(self, before: str, schema: Schema, options: Sequence[Option]) -> Choice | None:
        if not options:
            return None
        quote = '"' * is_text(schema)
        endings = [quote + ",", *[quote + "}" + prompt.CLOSE_CALL] * self._is_last]
        choice = choose(self._reader.cache, self._reader.at(before), options, quote, endings)
        if schema["type"] != "string" or "enum" in schema or "format" in schema:
            return choice
        settled = values.settle(choice.value, self._texts, self._reader.request.language.code)
        return Choice(settled, choice.share, choice.freely) if settled else None

    def _list(self, key: str, name: str, schema: Schema, path: tuple[str, ...]) -> Choice | None:
        places = schema.get("prefixItems") or schema.get("items", {})
        most = len(places) if isinstance(places, list) else min(schema.get("maxItems", MOST_ITEMS), MOST_ITEMS)
        items: list[Choice] = []
        while len(items) < most:
            item = _plain(places[len(items)] if isinstance(places, list) else places)
            before = f"{key} {prompt.as_json([one.value for one in items])[:-1]}"
            if items and not isinstance(places, list) and not self._goes_on(before, "]"):
                break
            if items or item["type"] in ("array", "object"):
                choice = self._value(before + "," * bool(items), name, item, (*path, ""))
            else:  # no space comes before the first item
                options = self._options(name, item, self._texts)
                if not is_text(item):
                    options = [Option(self._reader.encode(prompt.as_json(one.value)), one.value) for one in options]
                choice = self._scalar(before + '"' * is_text(item), item, options)
            if not choice or (is_text(item) and choice.value in [one.value for one in items]):
                break
            items.append(choice)
        return Choice([one.value for one in items], min(one.share for one in items), items[0].freely) if items else None

    def _map(self, key: str, name: str, schema: Schema) -> dict[str, Any]:
        """An object whose keys are the user's words too."""
        found: dict[str, Any] = {}
        text: Schema = {"type": "string"}
        while len(found) < MOST_ITEMS:
            before = f"{key} {prompt.as_json(found)[:-1]}"
            if found and not self._goes_on(before, "}"):
                break
            before += ', "' if found else '"'
            label = self._scalar(before, text, self._options(name, text, self._texts))
            if not label or label.value in found:
                break
            item = _plain(schema.get("additionalProperties"))
            if not (choice := self._value(f'{before}{label.value}":', label.value, item, (name, ""))):
                break
            found[label.value] = choice.value
        return found

    def _goes_on(self, written: str, bracket: str) -> bool:
        """Whether the model would rather write a comma than close the bracket."""
        ends = [
            self._reader.at(written + end) for end in (",", bracket, bracket + ",", bracket + "}", bracket + "}}\n")
        ]
        fork = next(node for node in ends[0].lineage() if node in set(ends[1].lineage()))
        (odds,) = self._reader.cache.odds([fork])
        steps = [next((node.token for node in end.lineage() if node.parent is fork), None) for end in ends]
        closing = [step for step in set(steps[1:]) if step is not None]
        return steps[0] is not None and bool(odds[steps[0]] > np.logaddexp.reduce(odds[closing]))


def first_nodes(reader: Reader, tool: Tool) -> list[Node]:
    """What the first pass over a tool's arguments reads."""
    fields = tool.parameters.get("properties", {}).items()
    texts = [_key(_opening(reader, tool), name, {}) + _opener(_plain(field)) for name, field in fields]
    return [reader.at(text) for text in texts or [prompt.call(Call(tool.name, {}))]]


def _opening(reader: Reader, tool: Tool) -> str:
    return f'{reader.named(tool.name)} "arguments": '


def _key(before: str, name: str, found: dict[str, Any]) -> str:
    """An object's text as far as this key's colon."""
    return f"{before}{prompt.as_json(found)[:-1]}{', ' * bool(found)}{prompt.as_json(name)}:"


def _plain(schema: Any) -> Schema:
    """The schema with one type: the first, if it allows several, and text if it names none."""
    plain = without_null(schema) if isinstance(schema, dict) else {}
    if branches := plain.pop("anyOf", None) or plain.pop("oneOf", None):
        choices = [_plain(branch).get("enum") for branch in branches]
        merged = {"enum": [one for some in choices for one in some or ()]} if all(choices) else {}
        plain = _plain(branches[0]) | merged | plain
    if "const" in plain:
        plain["enum"] = [plain["const"]]
    kind = plain.get("type", "object" if "properties" in plain else "string")
    return plain | {"type": kind[0] if isinstance(kind, list) else kind}


def _is_open(schema: Schema) -> bool:
    return "enum" not in schema and schema["type"] in ("string", "integer", "number")


def _opener(schema: Schema) -> str:
    """What any value of this kind starts with."""
    if schema["type"] in ("integer", "number"):
        return " "
    return ' "' if is_text(schema) else ""
