"""How long to wait for more, given what has been said so far."""

from sayso.dialogue import Dialogue
from sayso.dialogue.response import Response
from sayso.toolbox import Call, Toolbox
from sayso.values import Sentence

# Seconds of silence.
WHOLE = 0.39  # a request with nothing left to add
LIKELY = 0.48  # the same, where it may be only a comma or a correction would come too late
OPEN = 0.85  # longer than most pauses inside a sentence
HANGING = 1.6  # it ends in "for" or "um"
DICTATING = 2.5  # a phone number or an address is only half said
# The odds that the sentence has ended, going by its sound.
FINAL, UNFINISHED = 0.88, 0.55


def patience(said: Sentence, closure: float, response: Response | None, dialogue: Dialogue, toolbox: Toolbox) -> float:
    """`response` is the answer under way, or None where the words answer a yes-or-no question."""
    language = dialogue.language
    if language.is_hanging(said):
        return HANGING
    if response is None:  # "Yes … but make it three."
        return OPEN if language.is_yes(said) else WHOLE
    calls = [item for item in response.items if isinstance(item, Call)]
    if said.keys[-1][-1].isdigit() and dialogue.expected.get("type") == "string":  # more groups may follow
        return HANGING
    if not calls or closure < UNFINISHED or said.keys[-1][-1].isdigit():  # a number may be about to get its unit
        return OPEN
    tool = toolbox.get(calls[-1].name)
    if tool is None or not set(tool.parameters.get("properties", ())) <= set(calls[-1].arguments):
        return OPEN
    return LIKELY if closure < FINAL or not dialogue.only_reads(calls[-1]) else WHOLE
