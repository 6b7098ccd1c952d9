"""SmolLM3 on OpenVINO: one forward pass at a time, with no memory of its own."""

import json
import mmap
import threading
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from sayso.cores import THREADS
from sayso.models import damaged
from sayso.models.openvino import ov

Floats = NDArray[np.float32]
Tokens = tuple[int, ...]
# Activations are rounded to 8 bits in groups, so that the products run on the processor's integer units.
SETTINGS = {
    "INFERENCE_PRECISION_HINT": "f32",
    "DYNAMIC_QUANTIZATION_GROUP_SIZE": 128,
    "INFERENCE_NUM_THREADS": THREADS,
    "ENABLE_CPU_PINNING": False,
    "CPU_RUNTIME_CACHE_CAPACITY": 600,  # kernels, one for each shape that has been seen
}


@dataclass
class KeyValues:
    """What attention needs to know of some tokens. Each array has a row for every layer and group of heads."""

    keys: Floats  # rows, size, tokens
    values: Floats  # rows, tokens, size

    def __len__(self) -> int:
        return int(self.values.shape[1])


class Runtime:
    """Hold `cores` around `forward` and `log_odds`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._files: list[mmap.mmap] = []
        try:
            config = json.loads((folder / "config.json").read_bytes())
            self._body, self._head = self._compile(folder / "body"), self._compile(folder / "head")
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # the errors of OpenVINO and the tokenizer share no other base
            raise damaged(folder, "a converted SmolLM3") from error
        self._layers, self._groups = config["num_hidden_layers"], config["num_key_value_heads"]
        self._size = config["hidden_size"] // config["num_attention_heads"]
        self._heads_per_group = config["num_attention_heads"] // self._groups
        self.encode = lru_cache(8192)(self._encode)
        self._warm()

    def _compile(self, stem: Path) -> Any:
        with stem.with_suffix(".bin").open("rb") as file:
            self._files.append(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY))
        weights = ov.Tensor(np.frombuffer(self._files[-1], np.uint8), shared_memory=True)
        core = ov.Core()
        graph = core.read_model(stem.with_suffix(".xml").read_bytes(), weights)
        return core.compile_model(graph, "CPU", SETTINGS).create_infer_request()

    def _warm(self) -> None:
        """The first pass repacks the weights. The files' pages are let go meanwhile, or both copies would be held."""
        done = threading.Event()

        def release() -> None:
            last = False
            while hasattr(mmap, "MADV_DONTNEED") and not last:
                last = done.wait(0.1)
                for file in self._files:
                    file.madvise(mmap.MADV_DONTNEED)

        threading.Thread(target=release, daemon=True).start()
        try:
            nothing = self.empty(1)
            self.log_odds(self.forward([0], [0], np.ones((1, 3), bool), nothing, nothing)[0])
        finally:
            done.set()

    def _encode(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def decode(self, tokens: list[int]) -> str:
        return str(self._tokenizer.decode(tokens, skip_special_tokens=False))

    @cached_property
    def unspeakable(self) -> NDArray[np.bool_]:
        """By token: whether it is a control token, or starts a new line, as lists and code do."""
        mask = np.zeros(self._tokenizer.get_vocab_size(), bool)
        mask[[token for text, token in self._tokenizer.get_vocab().items() if "Ċ" in text or "{" in text]] = True
        mask[list(self._tokenizer.get_added_tokens_decoder())] = True
        return mask

    def empty(self, length: int) -> KeyValues:
        rows = self._layers * self._groups
        return KeyValues(
            np.zeros((rows, self._size, length), np.float32), np.zeros((rows, length, self._size), np.float32)
        )

    def forward(
        self, tokens: list[int], positions: list[int], visible: NDArray[np.bool_], fixed: KeyValues, own: KeyValues
    ) -> tuple[Floats, Floats, KeyValues]:
        """Each token's final and probed hidden states, and its keys and values. The next pass overwrites them all.

        `visible` has a row for each token, and a column for each place in `fixed`, in `own` and in `tokens`.
        """
        # Each length has kernels of its own, which take 7 MB and 25 ms to make, so only some lengths are used.
        count = len(tokens)
        spare = -count % (1 if count < 3 else 2 if count < 16 else 4)
        tokens, positions, visible = tokens + [0] * spare, positions + [0] * spare, np.pad(visible, (0, spare))
        mask = np.where(visible, np.float32(0), np.float32(-1e9)).repeat(self._heads_per_group, 0)
        inputs: list[NDArray[Any]] = [
            np.array(tokens, np.int32),
            np.array(positions, np.float32).reshape(-1, 1, 1),
            mask[None],
            np.array([len(fixed), len(own), len(tokens)], np.int32),
        ]
        for row in range(0, self._layers * self._groups, self._groups):
            inputs += [part[row : row + self._groups] for part in (fixed.keys, own.keys, fixed.values, own.values)]
        for index, array in enumerate(inputs):
            self._body.set_input_tensor(index, ov.Tensor(array, shared_memory=True))
        final, probed, keys, values = self._body.infer(share_outputs=True).to_tuple()
        return final[:count], probed[:count], KeyValues(keys[:, :, :count], values[:, :count])

    def log_odds(self, final: Floats) -> Floats:
        """For each final hidden state, the log probability of every token coming next."""
        logits: Floats = self._head.infer([final])[0]
        logits -= logits.max(1, keepdims=True)
        logits -= np.log(np.exp(logits).sum(1, keepdims=True))
        return logits


@cache
def load_runtime(folder: Path) -> Runtime:
    return Runtime(folder)


def identity(folder: Path) -> str:
    """Changes when the model is converted anew, which outdates whatever was worked out with it."""
    return f"{folder.resolve()} {folder.stat().st_mtime_ns}"
