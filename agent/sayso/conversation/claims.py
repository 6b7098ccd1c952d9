"""Keeps a model from saying that it did something when no call was made."""

from collections.abc import Callable

from sayso.english import form, lexicon
from sayso.english.sentence import Sentence, stem
from sayso.speech.clauses import Clauses

DEED = (
    r"(?:i|we)(?:'ll| will) (?!be (?:here|happy|glad)|try|tell|remember|keep|do my|need|have to|help|explain)\w+"
    r"|^(?:the|your) (?:\S+ ){1,4}(?:(?:has|have) been \w+|(?:is|are) (?:now )?(?:on|off|open|closed|locked|unlocked)$)"
)


class ClaimGuard:
    """Passes text on clause by clause, and stops at the first that claims an action."""

    def __init__(self, say: Callable[[str], None], said: Sentence) -> None:
        self._say = say
        # Where no words were asked for, any deed that the answer names would be the agent's own.
        self._told_to_act = not (
            form.is_question(said) or lexicon.TALKING_VERBS & {*said.keys} or said.has("tell|give")
        )
        self._clauses = Clauses()
        self._claimed = False

    def write(self, piece: str) -> None:
        self._pass(self._clauses.push(piece))

    def end(self) -> bool:
        """Whether a claim was held back."""
        self._pass(self._clauses.flush())
        return self._claimed

    def _pass(self, clauses: list[str]) -> None:
        for clause in clauses:
            reply = Sentence(clause)
            self._claimed = self._claimed or _claims_action(reply) or (self._told_to_act and reply.has(DEED))
            if not self._claimed:
                self._say(clause + ("\n" if clause[-1].isalnum() else " "))


def _claims_action(reply: Sentence) -> bool:
    """The speaker says that they did, or are about to do, something in the world."""
    verbs = {stem(verb) for verb in lexicon.CHANGING_VERBS - {"make", "write", "share", "start", "begin"}}
    past = r"\w+ed|set|sent|put|paid|bought|reset"
    adverbs = r"(?: (?:just|now|already|successfully|go ahead and))*"
    forms = [
        rf"(?<!should )(?<!shall )(?:i|i've|i have|we've|we have){adverbs} ({past})",
        rf"(?:i'll|i will|let me|i'm going to){adverbs} (\w+)",
        rf"(?:i'm|i am){adverbs} (\w+ing)",
        rf"^(?:your|it|they) (?:\S+ ){{0,4}}(?:(?:has|have) been|(?:is|are) now){adverbs} ({past})",
    ]
    acts = {stem(match[1]) for pattern in forms for match, _ in reply.find(pattern)}
    return reply.keys[:1] == ["done"] or bool(acts & (verbs | {"sent", "paid", "bought"}))
