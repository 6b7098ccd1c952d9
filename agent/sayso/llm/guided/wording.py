"""The model's part in a reply: small talk, general questions, and results that are not yet sentences."""

import re
import threading
import time
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

from sayso import phrases
from sayso.cores import Work
from sayso.english import form, lexicon
from sayso.english.sentence import BREATH, Sentence, stem
from sayso.llm.defuse import defuse
from sayso.llm.engine import Engine, Message
from sayso.llm.guided.embedder import Embedder
from sayso.llm.guided.facts import Facts, figures
from sayso.llm.guided.fitness import IDLE
from sayso.llm.scene import Scene, Turn
from sayso.toolbox import Call

MANNER = "You are speaking aloud, so give the answer first, in one or two short sentences."
# No example refuses: after one that does, a small model refuses almost everything.
EXAMPLES = [
    ("Why do owls hoot?", "To claim their territory and to find a mate."),
    ("What is the longest river in France?", "The Loire."),
    ("I once saw one in Wales.", "That must have been lovely!"),
    ("How high is the tide at Bondi?\nResult: Height m: 1.4, trend: rising", "It's 1.4 metres at Bondi, and rising."),
    ("Is the 8:15 on time?\nResult: On time: no, delay min: 6, platform: 2", "It's 6 minutes late, at platform 2."),
]
STEP = 3  # tokens written between two chances for more urgent work; one, until the first words are out
HAND_OVER = 0.01  # seconds that the voice needs to ask for the cores
MAX_TOKENS = 96
MAX_SENTENCES = 3
RECALLED = 0.35  # the likeness from which an earlier turn is shown again
_PIECE = re.compile(r".*?(?:[,;:.!?]+[\"')]*(?=\s)|\n|" + BREATH + ")", re.DOTALL)


class Wording:
    def __init__(self, engine: Engine, embedder: Embedder) -> None:
        self._engine = engine
        self._embedder = embedder
        self.opening = lru_cache(16)(self._opening)

    def _opening(self, instructions: str) -> str:
        """The part of the prompt that never changes."""
        prompt = self._engine.render([*_preamble(instructions), {"role": "user", "content": "\ufffc"}])
        return prompt.partition("\ufffc")[0]

    def talk(self, scene: Scene, said: Sentence, abandoned: threading.Event) -> Iterator[str]:
        recalled = self._recall(scene, said)
        if form.asks_for_news(said):  # which the model would invent, unless it has been told
            known = [*re.split(r"(?<=[.!?])\s|\n", scene.instructions), *(_both_sides(turn) for turn in recalled)]
            if all(self._embedder.likeness(said.text, text) < RECALLED for text in known):
                return iter([scene.language.say.cannot_know])
        messages: list[Message] = []
        # A small model overlooks what the user told it, unless that stands right before the question.
        facts = [turn for turn in recalled if form.is_question(said) and form.is_remark(Sentence(turn.transcript))]
        for turn in (turn for turn in recalled if turn not in facts):
            reply = "I see." if "sorry" in turn.reply.lower() else turn.reply  # or it would refuse again
            messages += _exchange(turn.transcript[:400] or "...", reply[:400] or "...")
        last = " ".join([*(turn.transcript[:400] for turn in facts), said.text])
        about_us = form.is_about_you(said) or said.has(r"do you(?! know| think)|(?:can|could|may) (?:i|we)")
        pieces = self._write(scene.instructions, messages, last, abandoned, eager=not about_us)
        told = Sentence(" ".join([scene.instructions, *map(_both_sides, recalled)]))
        return _vouched_for(pieces, said, told, scene.language.say.cannot_know) if about_us else pieces

    def tell(self, scene: Scene, call: Call, abandoned: threading.Event) -> Iterator[str]:
        """The result in the model's words for as long as they are true to it, and the rest plainly."""
        question = scene.turn.transcript
        if len(scene.turn.calls) > 1 or form.is_follow_up(Sentence(question)) or not 2 < len(question.split()) < 30:
            question = phrases.action(call).capitalize() + "."
        facts = Facts(call.result or "", f"{question} {phrases.action(call)}", self._embedder)
        told, held = "", ""
        for piece in self._write(scene.instructions, (), f"{question}\nResult: {facts.text}", abandoned):
            if not facts.bear_out(told + held + piece):
                break
            held += piece
            if told or facts.show_in(held):  # an opening with no fact in it is no answer yet
                yield held
                told, held = told + held, ""
        yield (facts.left_out_of(told) if told else phrases.plainly(call.result or "")) + " "

    def _recall(self, scene: Scene, said: Sentence) -> list[Turn]:
        """Only the turns that bear on this one: each costs half a second to read."""
        history = list(scene.history)
        if not history:
            return []
        last = history[-1]
        leans = form.refers_back(said) or form.is_follow_up(said) or not form.is_request(said) or len(said) < 3
        leans = (
            leans or last.cut_off or last.reply.endswith("?") or said.has("again|another|more|else|repeat|just|last")
        )
        scores = [self._embedder.likeness(said.text, _both_sides(turn)) for turn in history]
        alike = sorted((at for at, score in enumerate(scores) if score >= RECALLED), key=scores.__getitem__)[-2:]
        return [history[at] for at in sorted({*alike, *[len(history) - 1] * leans})]

    def _write(
        self, instructions: str, earlier: Sequence[Message], last: str, abandoned: threading.Event, eager: bool = False
    ) -> Iterator[str]:
        """The answer in pieces that end at punctuation. If `eager`, the first may end at a breath."""
        engine = self._engine
        with engine.in_use[Work.TALK]:
            whole = engine.render([*_preamble(instructions), *earlier, {"role": "user", "content": defuse(last)}])
            prompt = engine.prompt(self.opening(instructions), whole)
            text, sentences, most, begun = "", 0, len(prompt) + MAX_TOKENS, False
            while len(prompt) < most:
                result = engine.complete(Work.TALK, prompt, STEP if begun else 1, abandoned)
                prompt, text = prompt + result["tokens"], text + result["content"]
                text = text if begun or not eager else form.with_breath(text)
                while piece := _PIECE.match(text):
                    yield piece[0] + " "
                    if not begun and len(piece[0].split()) > 2:
                        begun = True
                        time.sleep(HAND_OVER)
                    text = text[piece.end() :].lstrip()
                    sentences += piece[0][-1] in ".!?" and len(piece[0]) > 8
                    if sentences == MAX_SENTENCES:
                        return
                if result["stop_type"] == "eos":
                    break
            if text.strip() and (result["stop_type"] == "eos" or not sentences):
                yield text + " "


def _preamble(instructions: str) -> list[Message]:
    system = {"role": "system", "content": f"{instructions} {MANNER}".strip()}
    return [system, *(message for example in EXAMPLES for message in _exchange(*example))]


def _exchange(user: str, assistant: str) -> list[Message]:
    return [{"role": "user", "content": defuse(user)}, {"role": "assistant", "content": defuse(assistant)}]


def _vouched_for(pieces: Iterator[str], asked: Sentence, known: Sentence, refusal: str) -> Iterator[str]:
    """The hours, prices and promises of the business that the agent speaks for can only come from what it was told."""
    allowed = figures(known) | figures(asked) | {0}
    things = {stem(key) for key in asked.keys if key not in IDLE | lexicon.SUBJECTS | lexicon.PLACEHOLDERS}
    is_news = not things <= set(known.stems)
    held, spoken = "", False
    for piece in chain(pieces, [""]):
        held += piece
        reply = Sentence(held)
        if not figures(reply) <= allowed or (is_news and reply.has("we|we're|we'll|our")):
            yield "" if spoken else refusal
            return
        if not piece.rstrip().endswith(",") or len(reply) > 3:  # a bare "Yes," waits for what it affirms
            yield held
            held, spoken = "", True


def _both_sides(turn: Turn) -> str:
    return f"{turn.transcript} {turn.reply}"
