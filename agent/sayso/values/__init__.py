"""Parsers that list the values which a text may hold. A model picks among them; no rule here judges meaning."""

from sayso.values.details import Email, PhoneNumber, hint, is_partial
from sayso.values.grounding import is_grounded, unfounded_figures
from sayso.values.offers import candidates, date_notes, dictation_notes, quantities
from sayso.values.sentence import Sentence, unjoin
from sayso.values.spans import mentions, settle

__all__ = [
    "Email",
    "PhoneNumber",
    "Sentence",
    "candidates",
    "date_notes",
    "dictation_notes",
    "hint",
    "is_grounded",
    "is_partial",
    "mentions",
    "quantities",
    "settle",
    "unfounded_figures",
    "unjoin",
]
