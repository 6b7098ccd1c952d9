"""Scores an agent's calls against a suite."""

from sayso.evaluation.channel import Channel
from sayso.evaluation.suite import Case, read_suite
from sayso.evaluation.trial import Outcome, summary, try_cases

__all__ = ["Case", "Channel", "Outcome", "read_suite", "summary", "try_cases"]
