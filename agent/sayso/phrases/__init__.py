"""Questions, read-backs, failures and results in plain words, made from a tool's schema with no model."""

from sayso.phrases.failures import apology
from sayso.phrases.parameters import Parameter
from sayso.phrases.questions import question
from sayso.phrases.read_backs import action, read_back
from sayso.phrases.reprompts import allowed_range, another_way
from sayso.phrases.results import plainly
from sayso.phrases.text import as_sentence, series
from sayso.phrases.values import spoken_value

__all__ = [
    "Parameter",
    "action",
    "allowed_range",
    "another_way",
    "apology",
    "as_sentence",
    "plainly",
    "question",
    "read_back",
    "series",
    "spoken_value",
]
