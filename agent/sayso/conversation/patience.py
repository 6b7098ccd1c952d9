"""How long to wait for more, given what has been said so far."""

from sayso.conversation.thought import Thought
from sayso.english import form
from sayso.english.sentence import Sentence
from sayso.languages import Language
from sayso.toolbox import Call, Toolbox

# Seconds of silence.
WHOLE = 0.39  # a request with nothing left to add
LIKELY = 0.48  # the same, where it may be only a comma or a correction would come too late
OPEN = 0.85  # longer than most pauses inside a sentence
HANGING = 1.6  # it ends in "for" or "um"
# The odds that the sentence has ended, going by its sound.
FINAL, UNFINISHED = 0.88, 0.55


def patience(said: Sentence, closure: float, thought: Thought | None, toolbox: Toolbox, language: Language) -> float:
    """`thought` is the answer under way, or None where the words answer a yes-or-no question."""
    if language.is_english and form.is_unfinished(said):
        return HANGING
    if thought is None:  # "Yes … but make it three."
        return OPEN if language.is_yes(said) else WHOLE
    calls = [item for item in thought.items if isinstance(item, Call)]
    if not calls or closure < UNFINISHED or said.keys[-1][-1].isdigit():  # a number may be about to get its unit
        return OPEN
    if len(calls) == 1 and said.has("^first"):  # there is a second thing to come
        return OPEN
    tool = toolbox.get(calls[-1].name)
    if tool is None or not set(tool.parameters.get("properties", ())) <= set(calls[-1].arguments):
        return OPEN
    return LIKELY if closure < FINAL or form.changes(tool.name, tool.description) else WHOLE
