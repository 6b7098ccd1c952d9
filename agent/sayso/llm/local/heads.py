"""Judgements read off the model's hidden state by small linear heads. `training/` fits them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

WEIGHTS = Path(__file__).with_name("heads.npz")
# Heads that are not listed answer "no" or "yes".
CLASSES = {
    "intent": ("call", "talk", "cannot", "unknown", "status", "repeat", "drop"),
    "answer": ("yes", "no", "change", "unsure", "aside"),
    "rest": ("nothing", "call", "talk", "cannot"),
}


@dataclass
class Probe:
    """The evidence for one judgement."""

    head: str
    states: Sequence[NDArray[Any]]  # the probed layers, at each token that the head looks at
    scalars: Sequence[float] = ()
    about: object = None  # what is being judged, by which training finds the label

    def features(self) -> NDArray[np.float32]:
        return np.concatenate([*self.states, self.scalars], dtype=np.float32)


def odds(probe: Probe) -> dict[str, float]:
    """The probability of each of the head's classes."""
    weights = _weights()
    logits = weights[probe.head] @ probe.features()[weights[probe.head + ".columns"]] + weights[probe.head + ".bias"]
    shares = np.exp(logits - logits.max())
    return dict(zip(CLASSES.get(probe.head, ("no", "yes")), (shares / shares.sum()).tolist(), strict=True))


def chance(probe: Probe) -> float:
    return odds(probe)["yes"]


@cache
def _weights() -> dict[str, NDArray[Any]]:
    with np.load(WEIGHTS) as saved:
        return dict(saved)


def log_odds(probability: float) -> float:
    clipped = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(clipped / (1 - clipped))


def sigmoid(logit: float) -> float:
    return 1 / (1 + math.exp(-logit))
