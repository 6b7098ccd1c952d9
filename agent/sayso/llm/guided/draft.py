"""A call in the making."""

from dataclasses import dataclass, field
from typing import Any

from sayso.english import lexicon
from sayso.english.sentence import Sentence
from sayso.llm.guided.card import Card, Slot
from sayso.toolbox import Call


@dataclass
class Draft:
    card: Card
    said: Sentence
    values: dict[Slot, Any] = field(default_factory=dict)
    used: set[int] = field(default_factory=set)  # the words that a value or a correction accounts for
    times: int = 1  # "two lattes"
    then: "Draft | None" = None  # the call that is waiting for this one's result
    implied: bool = False  # a remark only hinted at it
    out_of_range: bool = False  # a number was dropped for that

    @property
    def open(self) -> list[Slot]:
        return [slot for slot in self.card.slots if slot not in self.values]

    @property
    def missing(self) -> list[Slot]:
        return [slot for slot in self.open if slot.required]

    @property
    def unexplained(self) -> list[int]:
        """The words that are neither a value, nor the tool's own, nor the frame of any request."""
        return [
            index
            for index, key in enumerate(self.said.keys)
            if index not in self.used and key not in lexicon.FRAME and self.said.stems[index] not in self.card.stems
        ]

    @property
    def names_tool(self) -> bool:
        pairs = zip(self.said.keys, self.said.stems, strict=True)
        return any(root in self.card.stems and key not in lexicon.FRAME for key, root in pairs)

    @property
    def is_typed(self) -> bool:
        """It holds a value that few other tools could take."""
        return any(slot.kind not in ("text", "number") or slot.seconds for slot in self.values)

    def drop_out_of_range(self) -> None:
        """So that it is asked for again, where the runner could only refuse it."""
        for slot, value in list(self.values.items()):
            low, high = slot.schema.get("minimum"), slot.schema.get("maximum")
            if slot.kind == "number" and slot.required and None not in (low, high) and not low <= value <= high:
                del self.values[slot]
                self.out_of_range = True

    def is_free(self, span: range) -> bool:
        return self.used.isdisjoint(span)

    def take(self, slot: Slot, value: Any, span: range) -> None:
        self.values[slot] = value
        self.used.update(span)

    def call(self) -> Call:
        return Call(self.card.tool.name, self.card.arguments(self.values))
