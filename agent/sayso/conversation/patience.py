"""How long to wait for more, given what has been said so far."""

from collections.abc import Sequence

from sayso.conversation.thought import Thought
from sayso.english import form, lexicon
from sayso.english.sentence import Sentence
from sayso.toolbox import Call, Tool

# Seconds of silence.
WHOLE = 0.28  # a request with nothing left to add
ACTING = 0.45  # the same, where a correction would come too late
OPEN = 0.85  # longer than most pauses inside a sentence
HANGING = 1.6  # it ends in "for" or "um"


def patience(said: Sentence, thought: Thought | None, tools: Sequence[Tool]) -> float:
    """`thought` is the answer under way, or None where the words answer a yes-or-no question."""
    if form.is_unfinished(said):
        return HANGING
    if thought is None:  # "Yes … but make it three."
        return OPEN if form.is_yes(said) else WHOLE
    calls = [item for item in thought.items if isinstance(item, Call)]
    if not calls or said.keys[-1][-1].isdigit():  # a number may be about to get its unit
        return OPEN
    tool = next((tool for tool in tools if tool.name == calls[-1].name), None)
    if tool is None or not set(tool.parameters.get("properties", ())) <= set(calls[-1].arguments):
        return OPEN
    return ACTING if form.main_verb(tool.name, tool.description) in lexicon.CHANGING_VERBS else WHOLE
