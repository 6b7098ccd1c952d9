"""One conversation's key-value cache, as a tree of tokens, so that one pass can try several continuations."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from sayso.cores import Work, cores
from sayso.llm.local.runtime import Floats, KeyValues, Runtime

PASS = 64  # tokens; more urgent work gets the cores between two passes
GROWTH = 128  # tokens; attention runs over the whole of the room that is set aside


class Abandoned(Exception):
    """Nobody is waiting for this answer any more."""


class Node:
    """A token after its ancestors. It costs nothing until it is read."""

    __slots__ = ("children", "depth", "final", "odds", "parent", "probed", "slot", "token")
    final: Floats
    probed: NDArray[np.float16]

    def __init__(self, parent: "Node | None" = None, token: int = 0) -> None:
        self.parent, self.token = parent, token
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: dict[int, Node] = {}
        self.slot: int | None = None  # its place in the cache, once it has been read
        self.odds: Floats | None = None

    def then(self, tokens: Iterable[int]) -> "Node":
        node = self
        for token in tokens:
            node = node.children.get(token) or node.children.setdefault(token, Node(node, token))
        return node

    def lineage(self) -> Iterator["Node"]:
        """This node, then its ancestors short of the root."""
        node = self
        while node.parent:
            yield node
            node = node.parent


class Cache:
    """Follows a fixed prompt, which is shared and never written to. Hold `lock` for the whole of an answer."""

    def __init__(self, runtime: Runtime, fixed: KeyValues | None = None) -> None:
        self.runtime = runtime
        self.fixed = fixed
        self.root = Node()
        self.lock = threading.Lock()
        self.abandoned = threading.Event()
        self.work = Work.CALLS
        self._start = len(fixed) if fixed else 0
        self._fixed = fixed or runtime.empty(1)
        self._own = runtime.empty(GROWTH)
        self._read: list[Node] = []  # by slot, so parents come before their children

    def read(self, nodes: Iterable[Node], progress: Callable[[int], object] = lambda count: None) -> None:
        """Run the model over these nodes and their ancestors, as far as it has not yet."""
        unread: dict[Node, None] = {}
        for node in nodes:
            while node.parent and node.slot is None and node not in unread:
                unread[node], node = None, node.parent
        queue = sorted(unread, key=lambda node: node.depth)
        passes = -(-len(queue) // PASS)
        for index in range(passes):
            batch = queue[index * len(queue) // passes : (index + 1) * len(queue) // passes]
            self._forward(batch)
            progress(len(batch))

    def odds(self, nodes: Sequence[Node]) -> list[Floats]:
        """After each node, the log probability of every token."""
        self.read(nodes)
        if new := [node for node in dict.fromkeys(nodes) if node.odds is None]:
            with cores(self.work):
                rows = self.runtime.log_odds(np.stack([node.final for node in new]))
            for node, row in zip(new, rows, strict=True):
                node.odds = row
        return [node.odds for node in nodes if node.odds is not None]

    def prune(self, stem: Node) -> None:
        """Forget every branch that neither leads to this node nor grows from it."""
        for node in stem.lineage():
            assert node.parent
            node.parent.children = {node.token: node}
        alive, kept = {self.root}, []
        for node in self._read:
            node.odds = None
            if node.parent in alive and node.parent.children.get(node.token) is node:
                alive.add(node)
                kept.append(node)
        moved = [(node.slot, slot) for slot, node in enumerate(kept) if node.slot != slot]
        if moved:
            sources, targets = map(list, zip(*moved, strict=True))
            self._own.keys[:, :, targets] = self._own.keys[:, :, sources]
            self._own.values[:, targets] = self._own.values[:, sources]
        for slot, node in enumerate(kept):
            node.slot = slot
        self._read = kept
        if len(self._own) > len(kept) + 3 * GROWTH:
            self._resize(len(kept) + GROWTH)

    def contents(self) -> KeyValues:
        """What has been read, to serve as another cache's fixed prompt."""
        self._resize(len(self._read))
        return self._own

    def _resize(self, length: int) -> None:
        old, used = self._own, len(self._read)
        self._own = self.runtime.empty(length)
        self._own.keys[:, :, :used], self._own.values[:, :used] = old.keys[:, :, :used], old.values[:, :used]

    def _forward(self, batch: list[Node]) -> None:
        used, count = len(self._read), len(batch)
        if used + count > len(self._own):
            self._resize((used + count) // GROWTH * GROWTH + GROWTH)
        own_at, new_at = len(self._fixed), len(self._fixed) + len(self._own)
        visible = np.zeros((count, new_at + count), bool)
        visible[:, : self._start] = True
        rows = {node: row for row, node in enumerate(batch)}
        for node, row in rows.items():
            if node.parent in rows:
                visible[row] = visible[rows[node.parent]]
            else:
                visible[row, [own_at + one.slot for one in node.lineage() if one.slot is not None]] = True
            visible[row, new_at + row] = True
        tokens, positions = [node.token for node in batch], [self._start + node.depth - 1 for node in batch]
        with cores(self.work):
            if self.abandoned.is_set():
                raise Abandoned
            final, probed, new = self.runtime.forward(tokens, positions, visible, self._fixed, self._own)
            self._own.keys[:, :, used : used + count] = new.keys
            self._own.values[:, used : used + count] = new.values
            for node, row in rows.items():
                node.slot, node.final, node.probed = used + row, final[row].copy(), probed[row].astype(np.float16)
        self._read += batch
