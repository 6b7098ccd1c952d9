"""Joins the two halves of a request whose pause was taken for its end."""

from sayso.english import form
from sayso.english.sentence import Sentence
from sayso.languages import Language
from sayso.llm import Turn
from sayso.toolbox import Toolbox

FEW = 3  # words; a user who heard more before going on was answering them


def joined(first: Turn, text: str, toolbox: Toolbox, language: Language) -> str | None:
    """The whole request, or None if `text` is a turn of its own."""
    said = Sentence(text)
    if not (first.cut_off and first.transcript) or first.proposed or language.is_hush(said):
        return None
    stands_alone = form.is_request(said) or said.has(f"^(?:{form.CORRECTION})")
    if first.calls or first.reply:
        # What has changed something cannot be planned again.
        tools = [toolbox.get(call.name) if call.result is not None else None for call in first.calls]
        only_read = all(tool and form.reads(tool.name, tool.description) and not tool.confirm for tool in tools)
        if stands_alone or not only_read or len(first.reply.split()) > FEW or first.reply.endswith("?"):
            return None
    return f"{first.transcript.rstrip('.?!,…')}{',' * stands_alone} {text}"
