"""The model's part in a reply: small talk, general questions, and results that are not yet sentences."""

import re
import threading
from collections.abc import Iterator, Sequence

from sayso import phrases
from sayso.cores import Work
from sayso.english import form, lexicon, mentions
from sayso.english.sentence import Sentence
from sayso.llm.defuse import defuse
from sayso.llm.engine import Engine, Message
from sayso.llm.guided.embedder import Embedder
from sayso.llm.scene import Scene, Turn
from sayso.toolbox import Call

MANNER = (
    "You are speaking aloud, so answer in one or two short sentences. You cannot look anything up or do anything "
    "yourself. When a message comes with a result, answer from that result alone."
)
EXAMPLES = [
    ("Has the ferry left yet?", phrases.CANNOT_KNOW),
    ("Why do owls hoot?", "To claim their territory and to find a mate."),
    ("How high is the tide at Bondi?\nResult: height m: 1.4, trend: rising", "It's 1.4 metres at Bondi, and rising."),
    ("Lovely, cheers.", "You're welcome!"),
]
STEP = 3  # tokens written between two chances for more urgent work
MAX_TOKENS = 96
MAX_SENTENCES = 3
MAX_RESULT = 900  # characters
RECALLED = 0.35  # the likeness from which an earlier turn is shown again
_PIECE = re.compile(r".*?(?:[,;:.!?]+[\"')]*(?=\s)|\n)", re.DOTALL)


class Wording:
    def __init__(self, engine: Engine, embedder: Embedder) -> None:
        self._engine = engine
        self._embedder = embedder

    def opening(self, instructions: str) -> str:
        """The part of the prompt that never changes."""
        prompt = self._engine.render([*_preamble(instructions), {"role": "user", "content": "\ufffc"}])
        return prompt.partition("\ufffc")[0]

    def talk(self, scene: Scene, abandoned: threading.Event) -> Iterator[str]:
        messages = _preamble(scene.instructions)
        for turn in self._recall(scene):
            messages += _exchange(turn.transcript[:400] or "...", turn.reply[:400] or "...")
        return self._write(messages, scene.turn.transcript, abandoned)

    def tell(self, scene: Scene, call: Call, abandoned: threading.Event) -> Iterator[str]:
        """The result in the model's words for as long as they are true to it, and otherwise plainly."""
        result = call.result or ""
        facts = phrases.plainly(result, MAX_RESULT).removesuffix(".")
        question = scene.turn.transcript
        if len(scene.turn.calls) > 1 or form.is_follow_up(Sentence(question)) or len(question.split()) < 3:
            question = phrases.read_back([call]).removeprefix("I'm about to ").capitalize()
        source, asked = Sentence(facts), Sentence(f"{question} {call.arguments}")
        told, held = "", ""
        for piece in self._write(_preamble(scene.instructions), f"{question}\nResult: {facts}", abandoned):
            if not _is_true_to(Sentence(told + held + piece), source, asked):
                break
            held += piece
            if told or _draws_on(Sentence(held), source, asked):  # an opening with no fact in it is no answer yet
                yield held
                told, held = told + held, ""
        else:
            if told:
                return
        yield phrases.plainly(result)

    def _recall(self, scene: Scene) -> list[Turn]:
        """Only the turns that bear on this one: each costs half a second to read."""
        said, history = Sentence(scene.turn.transcript), list(scene.history)
        if not history:
            return []
        last = history[-1]
        leans = form.refers_back(said) or form.is_follow_up(said) or not form.is_request(said) or len(said) < 3
        leans = (
            leans or last.cut_off or last.reply.endswith("?") or said.has("again|another|more|else|repeat|just|last")
        )
        scores = [self._embedder.likeness(said.text, f"{turn.transcript} {turn.reply}") for turn in history]
        alike = sorted((at for at, score in enumerate(scores) if score >= RECALLED), key=scores.__getitem__)[-2:]
        return [history[at] for at in sorted({*alike, *[len(history) - 1] * leans})]

    def _write(self, messages: Sequence[Message], last: str, abandoned: threading.Event) -> Iterator[str]:
        """The answer in pieces that end at punctuation."""
        engine = self._engine
        with engine.in_use[Work.TALK]:
            prompt = engine.tokens(engine.render([*messages, {"role": "user", "content": defuse(last)}]))
            text, sentences = "", 0
            for _ in range(MAX_TOKENS // STEP):
                if abandoned.is_set():
                    return
                result = engine.complete(Work.TALK, prompt, STEP)
                prompt, text = prompt + result["tokens"], text + result["content"]
                while piece := _PIECE.match(text):
                    yield piece[0] + " "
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


def _figures(said: Sentence) -> set[float]:
    return {float(number) for key in said.keys for number in re.findall(r"\d+(?:\.\d+)?", key)}


def _is_true_to(reply: Sentence, result: Sentence, asked: Sentence) -> bool:
    """Every number and name in the reply is in the result or the question, and no minus sign was lost."""
    known = {*result.stems, *asked.stems, "celsius", "fahrenheit", "am", "pm"}
    names = {reply.stems[at] for name in mentions.names(reply) for at in name.span}
    signed = [{one.value for one in mentions.numbers(text)} for text in (reply, result, asked)]
    flipped = any(-value in signed[1] for value in signed[0] - signed[1] - signed[2])
    return _figures(reply) <= _figures(result) | _figures(asked) and names <= known and not flipped


def _draws_on(reply: Sentence, result: Sentence, asked: Sentence) -> bool:
    values = Sentence(re.sub(r"(?:^|(?<=[,;:] ))[^,;:]+: ", "", result.text))
    facts = {root for key, root in zip(values.keys, values.stems, strict=True) if key not in lexicon.FRAME}
    return bool((facts - set(asked.stems)) & set(reply.stems) or _figures(values) & _figures(reply))
