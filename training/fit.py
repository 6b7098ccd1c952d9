"""Fits every head and writes the weights into the package: python -m training.fit FOLDER.

FOLDER keeps each trade's hidden states, so that only new or edited trades are played to the model again.
"""

import hashlib
import pickle
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

from sayso.llm.local import heads
from sayso.llm.local.descriptions import text_probes
from sayso.llm.local.runtime import load_runtime
from sayso.models import DEFAULTS, llm_path
from sayso.models.smollm3_to_openvino import PROBED_LAYERS
from training.collect import Collector, Example
from training.script import read_trade

HERE = Path(__file__).parent
WIDTH = 2048
FOLDS = 5
SCALAR_WEIGHT = 8.0  # a scalar is one feature among thousands, and would be regularised away
LAYERS = (18, 22, 26)  # on trades left out of the fit, every head did worse on layer 14, and no better on 30
INVERSE_PENALTY = 0.002
Array = NDArray[Any]


def examples_of(file: Path, folder: Path) -> list[Example]:
    saved = folder / f"{file.stem}-{hashlib.sha256(file.read_bytes()).hexdigest()[:12]}.pickle"
    if not saved.exists():
        random.seed(0)
        saved.write_bytes(pickle.dumps(list(_play(file))))
    return list(pickle.loads(saved.read_bytes()))


def _play(file: Path) -> Iterator[Example]:
    runtime = load_runtime(llm_path(DEFAULTS["llm"]))
    if file.suffix == ".txt":
        head, positive = {"effects": ("reads", "read"), "refusals": ("blocked", "first")}[file.stem]
        labels, texts = zip(*(line.split(" ", 1) for line in file.read_text("utf-8").splitlines()), strict=True)
        shown = [text.replace(" ", ": ", 1) if head == "reads" else text for text in texts]
        for label, text, probe in zip(labels, texts, text_probes(runtime, head, shown), strict=True):
            yield Example(probe, "yes" if label == positive else "no", text)
    else:
        collector = Collector(runtime)
        for script in read_trade(file):
            collector.play(script)
        yield from collector.examples


def columns(probe: heads.Probe, layers: tuple[int, ...]) -> Array:
    places = np.arange(len(probe.features()))
    states = places[: len(places) - len(probe.scalars)].reshape(len(probe.states), len(PROBED_LAYERS), WIDTH)
    return np.concatenate([states[:, [PROBED_LAYERS.index(layer) for layer in layers]].ravel(), places[states.size :]])


def fit(features: Array, labels: Array, scalars: int) -> tuple[Array, Array]:
    """Weights and biases for raw features, a row for each class."""
    mean, spread = features.mean(0), features.std(0) + 1e-3
    spread[len(spread) - scalars :] /= SCALAR_WEIGHT
    model = LogisticRegression(C=INVERSE_PENALTY, solver="newton-cg", tol=1e-3).fit((features - mean) / spread, labels)
    weights = model.coef_ / spread
    bias = model.intercept_ - weights @ mean
    return (np.vstack([0 * weights, weights]), np.r_[0, bias]) if len(weights) == 1 else (weights, bias)


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    files = [*sorted(HERE.glob("trades/[a-z]*.py")), *sorted(HERE.glob("*.txt"))]
    by_head: dict[str, list[tuple[int, Example]]] = defaultdict(list)
    for index, file in enumerate(tqdm(files, "Playing the calls")):
        for count, example in enumerate(examples_of(file, folder)):
            # A head is checked on trades that it was not fitted on.
            by_head[example.probe.head].append(((count if file.suffix == ".txt" else index) % FOLDS, example))
    saved: dict[str, Any] = {}
    for head, rows in by_head.items():
        classes, first = heads.CLASSES.get(head, ("no", "yes")), rows[0][1].probe
        kept, scalars = columns(first, LAYERS), len(first.scalars)
        features = np.stack([example.probe.features()[kept] for _, example in rows])
        labels = np.array([classes.index(example.label) for _, example in rows])
        weights, bias = fit(features, labels, scalars)
        saved |= {head: weights.astype(np.float32), f"{head}.bias": bias, f"{head}.columns": kept.astype(np.int32)}
        apart = np.array([fold == 0 for fold, _ in rows])
        weights, bias = fit(features[~apart], labels[~apart], scalars)
        right = (features[apart] @ weights.T + bias).argmax(1) == labels[apart]
        print(f"{head:<8}{right.mean():.1%} right on other trades; {dict(Counter(one.label for _, one in rows))}")
    np.savez_compressed(heads.WEIGHTS, **saved)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
