"""Checks a model's wording of a result against the result."""

import re

from sayso import phrases
from sayso.english import lexicon, mentions
from sayso.english.sentence import Sentence
from sayso.llm.guided.embedder import Embedder

MAX_RESULT = 900  # characters that the model is shown
FEW = 6  # a result with no more fields than this is told in full
PARAPHRASE = 0.55  # the likeness from which a word restates one of the result's: "humid" for "humidity"
GLUE = lexicon.FRAME | frozenset(
    """has had was were been being which while but or so also still only around its their they he she his her you're
    you've you'll there's they're here degrees percent celsius fahrenheit am pm o'clock total level value result
    expected due left available according shows stands located called named found set going today""".split()
)


class Facts:
    def __init__(self, result: str, question: str, embedder: Embedder) -> None:
        self.text = phrases.plainly(result, MAX_RESULT).removesuffix(".")
        self._result, self._question = Sentence(self.text), Sentence(question)
        self._fields = re.split(r"[,;] (?=[^,;:]+: )", self.text)
        names = Sentence(" ".join(field.rpartition(": ")[0] for field in self._fields))
        self._labels = [key for key in dict.fromkeys(names.keys) if key.isalpha() and key not in GLUE][:40]
        self._embedder = embedder

    def bear_out(self, reply: str) -> bool:
        """Every number, name and claim in the reply is in the result or the question."""
        said, known = Sentence(reply), {*self._result.stems, *self._question.stems}
        given, asked = _numbers(self._result), _numbers(self._question)
        lost_minus = any(-value in given for value in _numbers(said) - given - asked)
        if lost_minus or not figures(said) <= figures(self._result) | figures(self._question):
            return False
        named = {at for name in mentions.names(said) for at in name.span}
        new = [
            at
            for at, key in enumerate(said.keys)
            if key[0].isalpha() and key not in GLUE and said.stems[at] not in known
        ]
        # One noun may round off a field's name: "wind speed".
        new = [
            at
            for at in new
            if not (at and said.keys[at - 1] in self._labels and said.keys[at + 1 :][:1] in (["of"], ["is"]))
        ]
        return all(at not in named and self._is_restated(said.keys[at]) for at in new)

    def show_in(self, reply: str) -> bool:
        said = Sentence(reply)
        return any(self._is_told(field, said) for field in self._fields if not self._is_told(field, self._question))

    def left_out_of(self, reply: str) -> str:
        """The fields of a small result that the reply did not give, said plainly."""
        said = Sentence(f"{reply} {self._question.text}")
        rest = [field for field in self._fields if not self._is_told(field, said)]
        return phrases.plainly(", ".join(rest)) if rest and len(self._fields) <= FEW else ""

    def _is_told(self, field: str, said: Sentence) -> bool:
        name, _, value = field.rpartition(": ")
        fact = Sentence(name if value in ("yes", "no") else value)
        if figures(fact):
            return bool(figures(fact) & figures(said))
        return any(root in said.stems for key, root in zip(fact.keys, fact.stems, strict=True) if key not in GLUE)

    def _is_restated(self, word: str) -> bool:
        if word in lexicon.NEGATIONS or word.endswith("n't"):
            return False
        # A field's name may end in a unit's short form: "kmh".
        return any(
            (len(label) < 4 and word[0] in label) or self._embedder.likeness(word, label) >= PARAPHRASE
            for label in self._labels
        )


def _numbers(said: Sentence) -> set[float]:
    return {mention.value for mention in mentions.numbers(said)}


def figures(said: Sentence) -> set[float]:
    return {float(number) for key in said.keys for number in re.findall(r"\d+(?:\.\d+)?", key)}
