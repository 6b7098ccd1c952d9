"""Fills in a call's arguments with values that were given, and leaves out the rest."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from sayso import values
from sayso.llm.local import prompt
from sayso.llm.local.heads import Probe
from sayso.llm.local.options import Choice, Option, choose, is_text, offered
from sayso.llm.local.reader import Reader
from sayso.toolbox import Tool
from sayso.toolbox.schema import Schema, without_null

NOT_GIVEN = 0.1  # below this chance that a value was given, none is looked for
RIGHT = 0.5
MOST_ITEMS = 12
RECENT_TEXTS = 16


class Arguments:
    """One call's. `kept` holds the values that an unfinished call to this tool has gathered in earlier turns."""

    def __init__(self, reader: Reader, tool: Tool, judge: Callable[[Probe], float], kept: dict[str, Any]) -> None:
        self.certainty = 1.0  # of the least certain value
        self._reader, self._tool, self._judge, self._kept = reader, tool, judge, kept
        request = reader.request
        earlier = [prompt.as_json(call.arguments) for turn in request.history[-3:] for call in turn.calls]
        self._texts = [*request.sources()[:RECENT_TEXTS], *earlier]
        self._fresh = self._texts[: 1 + len(request.turn.calls)]

    def fill(self) -> dict[str, Any]:
        return self._object(f'{self._reader.named(self._tool.name)} "arguments": ', self._tool.parameters, ())

    def _object(self, before: str, schema: Schema, path: tuple[str, ...]) -> dict[str, Any]:
        reader, kept = self._reader, {} if path else self._kept
        fields = {name: _plain(field) for name, field in schema.get("properties", {}).items()}
        required = schema.get("required", ())

        def key(name: str, found: dict[str, Any]) -> str:
            return f"{before}{prompt.as_json(found)[:-1]}{', ' * bool(found)}{prompt.as_json(name)}:"

        # One pass asks of every parameter whether it was given at all.
        slots = {name: (key(name, {}), key(name, {}) + _opener(field)) for name, field in fields.items()}
        reader.cache.read(reader.at(text) for _, text in slots.values())
        given = {
            name: self._judge(reader.probe("given", [*map(reader.at, texts)], [name in required], (*path, name)))
            for name, texts in slots.items()
        }
        names = [name for name in fields if given[name] > NOT_GIVEN or name in kept]
        found: dict[str, Any] = {}
        for name, following in zip(names, [*names[1:], None], strict=False):
            choice = self._value(key(name, found), name, fields[name], (*path, name))
            if choice and choice.value != kept.get(name):
                written = f"{key(name, found)} {prompt.as_json(choice.value)}"
                nodes = [reader.at(key(name, found) + _opener(fields[name])), reader.at(written + ",")]
                # What comes next is read in the same pass, on the chance that this value stands.
                ahead = written + "}" + prompt.CLOSE_CALL
                if following:
                    ahead = key(following, found | {name: choice.value}) + _opener(fields[following])
                reader.cache.read([*nodes, reader.at(ahead)])
                scalars = [choice.share, max(choice.freely, -15), name in required]
                right = self._judge(reader.probe("value", nodes, scalars, ((*path, name), choice.value)))
                if (right := agreed(right, given[name])) > RIGHT:
                    found[name] = choice.value
                    if choice.value != fields[name].get("default"):
                        self.certainty = min(self.certainty, right, choice.share)
            if name in kept:
                found.setdefault(name, kept[name])
        return found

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
        return self._scalar(key + ' "' * is_text(schema), schema, options)

    def _options(self, name: str, schema: Schema, texts: Sequence[str], kept: Sequence[Any] = ()) -> list[Option]:
        return offered(name, schema, texts, self._reader.request, self._reader.encode, kept)

    def _scalar(self, before: str, schema: Schema, options: Sequence[Option]) -> Choice | None:
        if not options:
            return None
        choice = choose(self._reader.cache, self._reader.at(before), options, '"' * is_text(schema))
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


def agreed(*chances: float) -> float:
    """Heads that look at different tokens make different mistakes, so their log odds are averaged."""
    clipped = np.clip(chances, 1e-4, 1 - 1e-4)
    return float(1 / (1 + np.exp(-np.mean(np.log(clipped / (1 - clipped))))))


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


def _opener(schema: Schema) -> str:
    """What any value of this kind starts with."""
    if schema["type"] in ("integer", "number"):
        return " "
    return ' "' if is_text(schema) else ""
