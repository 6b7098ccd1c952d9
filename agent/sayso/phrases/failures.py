"""What is said of a call that failed."""

from sayso.languages import Phrases
from sayso.toolbox import Call


def apology(call: Call, say: Phrases) -> str:
    """Only a tool's own refusal is fit to be heard. Other errors may hold anything."""
    if call.failure == "refused" and call.error:
        return call.error
    return {"deadline": say.too_slow, "arguments": say.bad_details}.get(call.failure or "", say.failed)
