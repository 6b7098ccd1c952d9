"""Plays a trade's calls to the model as the product would, and labels the evidence that each head would be shown."""

import random
from dataclasses import dataclass, field
from typing import Any

from sayso.evaluation.trial import loosely
from sayso.llm import LLMRequest, Turn
from sayso.llm.local import prompt
from sayso.llm.local.arguments import Arguments
from sayso.llm.local.cache import Cache
from sayso.llm.local.heads import Probe
from sayso.llm.local.reader import Reader
from sayso.llm.local.runtime import KeyValues, Runtime
from sayso.toolbox import Call
from training.script import ANSWERS, TODAY, Said, Script


@dataclass
class Example:
    probe: Probe
    label: str
    text: str  # to show a mistake by


@dataclass
class Collector:
    runtime: Runtime
    examples: list[Example] = field(default_factory=list)
    _fixed: tuple[str, KeyValues] | None = None

    def play(self, script: Script) -> None:
        text = prompt.fixed(script.instructions, script.tools)
        if not self._fixed or self._fixed[0] != text:
            cache = Cache(self.runtime)
            cache.read([cache.root.then(self.runtime.encode(text))])
            self._fixed = text, cache.contents()
        self._cache, self._script = Cache(self.runtime, self._fixed[1]), script
        self._history: list[Turn] = []
        waiting = False
        for said in script.turns:
            self._said = said
            turn = self._turn(said, waiting)
            if said.goes_on:
                self._history.append(turn)
                waiting = "go ahead?" in turn.reply or bool(self._proposals(said) and turn.reply.endswith("?"))

    def _proposals(self, said: Said) -> list[Call]:
        tools = {tool.name: tool for tool in self._script.tools}
        unrun = [call for call in said.calls("CT") if call.public_outcome is None]
        return [call for call in unrun if call.arguments.keys() >= {*tools[call.name].parameters["required"]}]

    def _add(self, probe: Probe, label: str | bool, about: object = "") -> None:
        name = label if isinstance(label, str) else "yes" if label else "no"
        self.examples.append(Example(probe, name, f"[{self._said.label}] {self._said.text} | {about}"))

    def _reader(self, calls: list[Call]) -> Reader:
        script, turn = self._script, Turn(self._said.text, calls)
        return Reader(self._cache, LLMRequest(script.instructions, script.tools, self._history, turn, today=TODAY))

    def _turn(self, said: Said, waiting: bool) -> Turn:
        reader, kind = self._reader([]), said.label.partition("+")[0]
        if waiting or kind in ANSWERS:
            answer = "no" if kind == "drop" else kind if kind in ANSWERS else "aside"
            self._add(reader.turn_probe("answer"), answer)
        if kind not in ("yes", "unsure"):
            intent = "call" if said.calls("C") else "drop" if kind == "no" else kind
            self._add(reader.turn_probe("intent"), intent)
            self._calls(reader, said.calls("C"), said.calls("X"), said.label.partition("+")[2] or "nothing")
        reads = {tool.name for tool in self._script.tools if tool.effect == "read"}
        ran = [call for call in said.calls("CD") if call.public_outcome is not None]
        if ran and (said.goes_on or said.calls("T") or any(line.kind in "AF" for line in said.lines)):
            reader = self._reader(ran)
            whole = len(ran) == len(said.calls("CD")) and not ran[-1].error
            if whole and (kind == "yes" or reads & {call.name for call in ran}):
                self._calls(reader, said.calls("T"), [], "nothing")
            if more := [call for call in said.calls("T") if call.public_outcome is not None]:
                ran += more
                reader = self._reader(ran)
        self._replies(reader, said)
        spoken = [text for call in ran if (text := call.public_outcome) and text[0] not in "[{" and " " in text]
        replies = [line.text for line in said.lines if line.kind == "A"]
        return Turn(said.text, ran, " ".join([*(one for one in spoken if one not in " ".join(replies)), *replies]))

    def _calls(self, reader: Reader, wanted: list[Call], tempting: list[Call], rest: str) -> None:
        for call in tempting:
            if call not in wanted:
                self._add(reader.call_probes(call)[0], False, call)
        for index in range(len(wanted) + 1):
            names = [call.name for call in wanted[index:]]
            # After the last call the model is asked for another only now and then, as the product seldom asks.
            if names or not index or random.random() < 0.25:
                # The right tool is judged however unlikely its name is, so unlikely wrong ones must be seen too.
                strays = [tool.name for tool in random.choices(reader.tools, k=2)]
                for one in reader.contenders([*names[:1], *strays, *(call.name for call in tempting if not index)]):
                    self._add(one.probe, one.tool.name in names, one.tool.name)
            if names:
                self._arguments(reader, wanted[index], wanted[index:])
                whole, after = reader.call_probes(wanted[index])
                self._add(whole, True, wanted[index])
                self._add(after, "call" if names[1:] else rest, wanted[index])
                reader.written.append(wanted[index])
        reader.written.clear()

    def _arguments(self, reader: Reader, call: Call, remaining: list[Call]) -> None:
        tool = next(tool for tool in reader.tools if tool.name == call.name)
        alike = [one.arguments for one in remaining if one.name == call.name]

        def teach(probe: Probe) -> float:
            about: Any = probe.about
            (name, *inner), value = (about, None) if probe.head == "given" else about
            default = tool.parameters["properties"][name].get("default")
            golds = [arguments.get(name) for arguments in alike]
            if probe.head == "given":
                right = golds[0] is not None
                if not inner and (default is None or golds[0] != default):
                    self._add(probe, right, f"{call.name}.{name}")
                return 0.99 if right or random.random() < 0.6 else 0  # a value that was not given is a wrong pick
            right = loosely(value) in map(loosely, golds)
            # Free text has many right spans, so one that overlaps the label teaches nothing.
            overlaps = isinstance(value, str) and "enum" not in str(tool.parameters["properties"][name])
            overlaps = overlaps and any(
                str(loosely(value)) in str(loosely(gold)) or str(loosely(gold)) in str(loosely(value)) for gold in golds
            )
            if not inner and value != default and (right or not overlaps):
                self._add(probe, right, f"{call.name}.{name} = {value!r}, labelled {golds[0]!r}")
            return float(right or overlaps)

        Arguments(reader, tool, teach, {}).draft()

    def _replies(self, reader: Reader, said: Said) -> None:
        lines = [line for line in said.lines if line.kind == "F" or (line.kind == "A" and not self._is_asked(said))]
        ends = [reader.start.then(reader.encode(line.text)) for line in lines]
        self._cache.read(end.then(reader.encode(prompt.END)) for end in ends)
        for line, end in zip(lines, ends, strict=True):
            self._add(reader.truth_probe(end), line.kind == "A", line.text)

    def _is_asked(self, said: Said) -> bool:
        """Whether the reply is a question or a read-back that code would word, not the model."""
        return any(call.public_outcome is None for call in said.calls("CT"))
