"""Fits every head and writes the weights into the package: python -m training.fit FOLDER [TRADE.py...].

FOLDER keeps each trade's hidden states, so that only new or edited trades are played to the model again.
With trades named, only those are played, and the fit goes on from the package's weights.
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
from scipy.optimize import minimize
from scipy.special import log_softmax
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
PENALTY, UPDATE_PENALTY = 500, 1400
TRUST = 0.8  # of the weights that an update starts from, which are too sure of themselves on new trades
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


def fit(features: Array, labels: Array, scalars: int, start: Array, penalty: float) -> Array:
    """Logistic regression on raw features: a row for each class, ending in its bias. Leaving `start` is penalised."""
    mean, spread = features.mean(0), features.std(0) + 1e-3
    spread[len(spread) - scalars :] /= SCALAR_WEIGHT
    scaled, offsets = (features - mean) / spread, logits(start, features)
    wanted = np.eye(len(start))[labels]
    penalty *= 2 if len(start) == 2 else 1  # two rows share the work of one

    def loss(flat: Array) -> tuple[float, Array]:
        change = flat.reshape(start.shape).astype(np.float32)
        odds, weights = log_softmax(offsets + logits(change, scaled), 1), change[:, :-1]
        errors = (np.exp(odds) - wanted).astype(np.float32)
        slope = np.c_[errors.T @ scaled + penalty * weights, errors.sum(0)]
        return float(penalty * (weights**2).sum() / 2 - (odds * wanted).sum()), slope.ravel().astype(float)

    change = minimize(loss, np.zeros(start.size), jac=True, method="L-BFGS-B").x.reshape(start.shape)
    weights = change[:, :-1] / spread
    return np.asarray(start + np.c_[weights, change[:, -1] - weights @ mean], np.float32)


def logits(head: Array, features: Array) -> Array:
    return np.asarray(features @ head[:, :-1].T + head[:, -1])


def main(folder: Path, added: list[Path]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    files = added or [*sorted(HERE.glob("trades/[a-z]*.py")), *sorted(HERE.glob("*.txt"))]
    by_head: dict[str, list[tuple[int, Example]]] = defaultdict(list)
    for index, file in enumerate(tqdm(files, "Playing the calls")):
        for count, example in enumerate(examples_of(file, folder)):
            # A head is checked on trades that it was not fitted on.
            by_head[example.probe.head].append(((count if file.suffix == ".txt" else index) % FOLDS, example))
    saved: dict[str, Any] = dict(np.load(heads.WEIGHTS)) if added else {}
    for head, rows in by_head.items():
        classes, first = heads.CLASSES.get(head, ("no", "yes")), rows[0][1].probe
        kept, scalars = columns(first, LAYERS), len(first.scalars)
        features = np.stack([example.probe.features()[kept] for _, example in rows])
        labels = np.array([classes.index(example.label) for _, example in rows])
        start, penalty = np.zeros((len(classes), len(kept) + 1), np.float32), PENALTY
        if added:
            start, penalty = np.c_[saved[head], saved[f"{head}.bias"]].astype(np.float32) * TRUST, UPDATE_PENALTY
        fitted = fit(features, labels, scalars, start, penalty)
        saved |= {head: fitted[:, :-1], f"{head}.bias": fitted[:, -1], f"{head}.columns": kept.astype(np.int32)}
        apart = np.array([fold == 0 for fold, _ in rows])
        if not apart.all():
            fitted = fit(features[~apart], labels[~apart], scalars, start, penalty)
            right = logits(fitted, features[apart]).argmax(1) == labels[apart]
            print(f"{head:<8}{right.mean():.1%} right on other trades; {dict(Counter(one.label for _, one in rows))}")
    np.savez_compressed(heads.WEIGHTS, **saved)


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
