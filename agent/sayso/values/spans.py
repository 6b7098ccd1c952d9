"""Tidying a span that the model copied."""

from collections.abc import Sequence


def settle(value: str, texts: Sequence[str], language: str = "en") -> str:
    return value
