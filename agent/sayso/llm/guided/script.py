"""The model's part in a call. It continues a Python script in which each request is followed by its calls.

No tool is listed in the prompt, so it is the same for every agent and costs the same with 3 tools or 300.
"""

import json
import re
import threading
from collections.abc import Sequence
from typing import Any

from sayso.cores import Work
from sayso.english.sentence import unjoin
from sayso.llm.defuse import defuse
from sayso.llm.engine import Engine
from sayso.llm.guided.card import Slot

TASK = "Write the Python calls that do what each user asks. Use only values the user gave; put None for the others."
EXAMPLES = """```python
# "Can I get a canoe on Loch Ness for 3 hours?"
rent_canoe(lake="Loch Ness", hours=3, paddles=None)
# "Nice to meet you."
make_small_talk()
# "when is the water high at bondi and at manly beach"
get_tide_times(beach="Bondi")
get_tide_times(beach="Manly Beach")
# "my passport is about to run out, sort it out"
renew_passport(country=None)
# "Why do owls hoot?"
explain_owl_behavior(question="Why do owls hoot?")
# "Is the side gate shut?"
check_gate_status(gate="side gate")
# "The tomatoes look thirsty, no, the roses, give them a drink."
water_plants(plants="roses", litres=None)
# "Take 9 off 31 and double it."
evaluate_arithmetic(expression="(31 - 9) * 2")
# "Who looks after the Hill Street allotments?"
find_warden(site="Hill Street allotments")
# -> The warden is Ada Moss.
# "Leave her a note that the tap is dripping."
# leave_note(recipient, text, urgent): text is what the note says.
leave_note(recipient="Ada Moss", text="the tap is dripping", urgent=None)
# "Ship 4 crates of pears and plums to Leeds at 12 kg each, and 6 to York at 9 kg."
# ship(goods, city, weight, crates, carrier): weight is kilograms per crate.
ship(goods=["pears", "plums"], city="Leeds", weight=12, crates=4, carrier=None)
ship(goods=["pears", "plums"], city="York", weight=9, crates=6, carrier=None)
"""
GIVEN = 0.3  # the odds from which the model is taken to have a value for an optional parameter
JSON_RULES = r"""
string ::= "\"" [^"\\\n]* "\""
integer ::= "-"? [0-9]+
number ::= integer ("." [0-9]+)?
boolean ::= "true" | "false"
object ::= "{" string ": " value (", " string ": " value)* "}"
value ::= string | number | boolean | object | "[" value (", " value)* "]"
"""
MAX_RESULT = 600  # characters of an earlier result that the model is shown


def opening(engine: Engine) -> str:
    return engine.render([{"role": "user", "content": TASK}]) + EXAMPLES


def literal(value: Any) -> str:
    return str(value) if value is None or isinstance(value, bool) else defuse(json.dumps(value, ensure_ascii=False))


class Script:
    """One request. Writing is free; the model reads only when it is asked something."""

    def __init__(self, engine: Engine, start: str, abandoned: threading.Event) -> None:
        self._engine = engine
        self._abandoned = abandoned
        self._holding = False
        self._start = self.text = start

    def restart(self) -> None:
        self.text = self._start

    def close(self) -> None:
        if self._holding:
            self._holding = False
            self._engine.in_use[Work.CALLS].release()

    def request(self, text: str) -> None:
        self.text += f"# {literal(' '.join(text.split()))}\n"

    def call(self, name: str, arguments: dict[str, Any], result: str | None) -> None:
        self.text += f"{name}({', '.join(f'{key}={literal(value)}' for key, value in arguments.items())})\n"
        if result:
            self.text += f"# -> {defuse(' '.join(result[:MAX_RESULT].split()))}\n"

    def signature(self, name: str, slots: Sequence[Slot], described: Sequence[Slot]) -> None:
        notes = [f"{slot.name} is {_gist(slot.description)}" for slot in described if slot.description]
        self.text += f"# {name}({', '.join(slot.name for slot in slots)})"
        self.text += defuse(f": {'; '.join(notes)}.\n") if notes else "\n"

    def intent(self) -> str:
        """What the model would name a function for this request, as plain words."""
        name = self._complete("", 8, stop=["("], grammar='root ::= [a-z] [a-zA-Z0-9_]* "("')
        return "" if f"\n{name}(" in EXAMPLES else unjoin(name)  # with no idea, it copies an example

    def choose(self, options: Sequence[Any]) -> Any:
        """The option that the model gives to the parameter whose name the script ends with."""
        written = {"=" + literal(option): option for option in options}
        rule = " | ".join(json.dumps(text, ensure_ascii=False) for text in written)
        stops = [text + end for text in written for end in ",)"]
        return written.get(self._complete("", 64, True, grammar=f"root ::= ({rule}) [,)]", stop=stops)[:-1])

    def write(self, slot: Slot) -> Any:
        """A value of the slot's type, or None if the model thinks that none was given.

        The model writes the "=" itself: it is one token with a quote or bracket, so giving it would favour None.
        """
        if slot.kind == "json":
            grammar = f'root ::= "=" {_rule(slot.schema)} [,)]' + ' | "=None"' * (not slot.required) + JSON_RULES
            try:
                return json.loads(self._complete("", 160, grammar=grammar)[1:-1])
            except ValueError:
                return None
        if not slot.required and self.odds_of('="') < GIVEN:
            return None
        return self._complete('="', 96, stop=['"', "\n"]) or None

    def odds_of(self, text: str) -> float:
        """How likely the model is to go on with this text."""
        odds = self._engine.odds(Work.CALLS, self._prompt(""), self._abandoned)
        return sum(chance for token, chance in odds.items() if token.strip("=") and text.startswith(token))

    def _complete(self, given: str, most: int, keep_stop: bool = False, **options: Any) -> str:
        result = self._engine.complete(Work.CALLS, self._prompt(given), most, self._abandoned, **options)
        return str(result["content"] + (result["stopping_word"] if keep_stop else ""))

    def _prompt(self, given: str) -> list[int]:
        if not self._holding:
            self._holding = self._engine.in_use[Work.CALLS].acquire()
        return self._engine.prompt(self._start, self.text + given)


def _gist(description: str) -> str:
    first = " ".join(re.split(r"(?<=[a-z]{2})\. |,? \(?e\.g\.", description)[0].split()[:14]).rstrip(".")
    return first[:1].lower() + first[1:]


def _rule(schema: Any) -> str:
    """A GBNF expression for the schema's shape. The runner checks its finer limits."""
    kind = schema.get("type") if isinstance(schema, dict) else None
    if kind == "array":
        item = _rule(schema.get("items"))
        return f'("[" {item} ("," " "? {item})* "]")'
    if kind == "object" and (fields := schema.get("properties")):
        pair = " | ".join(f"{json.dumps(json.dumps(name) + ': ')} {_rule(field)}" for name, field in fields.items())
        return f'("{{" ({pair}) (", " ({pair}))* "}}")'
    return kind if kind in ("string", "integer", "number", "boolean", "object") else "value"
