"""Scores an agent against a suite of single requests or of whole calls."""

from sayso.evaluation.caller import App, Caller
from sayso.evaluation.channel import Channel
from sayso.evaluation.script import Script
from sayso.evaluation.suite import Case, read_suite
from sayso.evaluation.trial import Outcome, summary, try_cases
from sayso.evaluation.verdict import Verdict, summarise_calls

__all__ = [
    "App",
    "Caller",
    "Case",
    "Channel",
    "Outcome",
    "Script",
    "Verdict",
    "read_suite",
    "summarise_calls",
    "summary",
    "try_cases",
]
