"""Puts one request to the model, and gathers the evidence that the heads judge. It decides nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from sayso.llm.local import prompt
from sayso.llm.local.cache import Cache, Node
from sayso.llm.local.heads import Probe
from sayso.llm.local.runtime import Tokens
from sayso.llm.protocol import LLMRequest
from sayso.toolbox import Call, Tool

HISTORY = 1536  # tokens; past this the oldest turns go, all at once, as what is left must be read again
CONTENDERS, WIDELY = 3, 12  # tools that the heads get to judge at first, and if none of those will do
UNLIKELY = np.log(0.003)  # of a tool's name, beside the likeliest


@dataclass
class Contender:
    tool: Tool
    probe: Probe


def history_end(cache: Cache, request: LLMRequest) -> Node:
    """The node after as many earlier turns as fit."""
    first = request.memory.get("first turn")
    start = next((at for at, turn in enumerate(request.history) if turn is first), 0)
    turns = [
        _clipped(cache.runtime.encode(prompt.earlier(turn, request)), HISTORY // 2) for turn in request.history[start:]
    ]
    # The dialogue keeps only so many turns. Letting it drop one a turn would spoil the cache every time.
    if sum(map(len, turns)) > HISTORY or len(turns) > 30:
        while len(turns) > 1 and (sum(map(len, turns)) > HISTORY // 2 or len(turns) > 15):
            start, turns = start + 1, turns[1:]
        request.memory["first turn"] = request.history[start]
    node = cache.root.then(cache.runtime.encode(prompt.today(request.today)))
    return node.then(token for turn in turns for token in turn)


def _clipped(tokens: Tokens, most: int) -> Tokens:
    """Text is limited in characters, but a rare character takes four tokens. Of such text the middle is left out."""
    return tokens if len(tokens) <= most else tokens[: most // 2] + tokens[-most // 2 :]


class Reader:
    """`written` is the calls of the model's message so far, and `text` whatever follows them."""

    def __init__(self, cache: Cache, request: LLMRequest, shortlist: Sequence[Tool] | None = None) -> None:
        self.cache, self.request, self.encode = cache, request, cache.runtime.encode
        self.tools = request.tools if shortlist is None else shortlist
        self.written: list[Call] = []
        node = history_end(cache, request)
        if shortlist:  # there are too many tools for the fixed prompt
            node = node.then(self.encode(prompt.system(prompt.listing(shortlist))))
        self._said = node.then(_clipped(self.encode(prompt.user(request.turn.transcript, request)), HISTORY // 2))
        cache.prune(self._said)
        self._given = self._said.then(_clipped(self.encode(prompt.calls_and_results(request.turn.calls)), HISTORY))
        self.start = self._given.then(self.encode(prompt.ASSISTANT))

    def at(self, text: str) -> Node:
        return self.start.then(self.encode("".join(prompt.call(call) + "\n" for call in self.written) + text))

    def reminded(self, note: str) -> Node:
        """Like `start`, after a note to the model that the history does not keep."""
        return self._given.then(self.encode(prompt.system(note) + prompt.ASSISTANT))

    def probe(self, head: str, nodes: Sequence[Node], scalars: Sequence[float] = (), about: object = None) -> Probe:
        self.cache.read(nodes)
        return Probe(head, [node.probed for node in nodes], scalars, about)

    def turn_probe(self, head: str) -> Probe:
        """For a judgement of the last message as a whole: the user's words, or the results if there are any."""
        assert self._given.parent
        return self.probe(head, [self._given.parent, self.start, self.at(prompt.OPEN_CALL)])

    def named(self, name: str) -> str:
        return f'{prompt.OPEN_CALL}{name}",'

    def contenders(
        self, also: Sequence[str] = (), widely: bool = False, ahead: Callable[[Tool], list[Node]] = lambda tool: []
    ) -> list[Contender]:
        """The tools whose names the model finds likeliest for its next call, and those named in `also`.

        `ahead` gives the nodes that will be needed next if a tool wins. A clear favourite's are read in the same pass.
        """
        tools = {tool.name: tool for tool in self.tools}
        opening = self.at(prompt.OPEN_CALL)
        ends = {tool.name: self.at(self.named(tool.name)) for tool in self.tools}
        paths = {name: [node for node in end.lineage() if node.depth > opening.depth] for name, end in ends.items()}
        wanted = [name for name in also if name in ends]
        self.cache.read([opening, *(ends[name] for name in wanted)])
        while True:
            scores = self._scores(paths)
            ranked = sorted(scores, key=lambda name: -scores[name])
            best = [name for name in ranked[:CONTENDERS] if scores[name] > scores[ranked[0]] + UNLIKELY]
            best = ranked[:WIDELY] if widely else best
            if all(ends[name].slot is not None for name in best):
                break
            clear = len(best) == 1 or scores[best[0]] > scores[best[1]] + 1
            self.cache.read([*(ends[name] for name in best), *(ahead(tools[best[0]]) if clear else ())])
        total = np.logaddexp.reduce(list(scores.values()))
        made = [call.name for call in (*self.request.turn.calls, *self.written)]

        def evidence(tool: Tool) -> Probe:
            share, raw = max(scores[tool.name] - total, -10), max(scores[tool.name], -15)
            scalars = [share, np.exp(share), raw, bool(made), tool.name in made]
            return self.probe("tool", [self.start, opening, ends[tool.name]], scalars, tool.name)

        return [Contender(tools[name], evidence(tools[name])) for name in dict.fromkeys([*best, *wanted])]

    def _scores(self, paths: dict[str, list[Node]]) -> dict[str, float]:
        """The log probability of each name, as far as it has been read. Reading on can only lower it."""
        forks = {node.parent: None for path in paths.values() for node in path if node.parent}
        known = [node for node in forks if node.slot is not None]
        odds = dict(zip(known, self.cache.odds(known), strict=True))
        return {
            name: sum(float(odds[node.parent][node.token]) for node in path if node.parent in odds)
            for name, path in paths.items()
        }

    def call_probes(self, call: Call) -> tuple[Probe, Probe]:
        """Whether this whole call is what the user wants now, and what else they want."""
        end = self.at(prompt.call(call))
        assert end.parent
        named, (odds,) = self.at(self.named(call.name)), self.cache.odds([end])
        more = float(odds[self.encode("\n")[0]] - odds[self.encode(prompt.END)[0]])
        states = [self.at(prompt.OPEN_CALL), named, end.parent, end]
        return self.probe("call", states), self.probe("rest", states, [np.clip(more, -15, 15)])

    def truth_probe(self, end: Node) -> Probe:
        """Whether the reply that ends at this node has grounds for all that it says."""
        probe = self.probe("truth", [self.start, end, end.then(self.encode(prompt.END))])
        reply = [node.probed for node in end.lineage() if node.depth > self.start.depth]
        probe.states = [*probe.states, np.asarray(np.mean(reply, axis=0, dtype=np.float32), np.float16)]
        return probe
