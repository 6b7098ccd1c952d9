"""Sentences as unit vectors, so that a dot product says how alike two of them are."""

from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from sayso.models import damaged

Vector = NDArray[np.float32]


class Embedder:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # a sentence takes about a millisecond: not worth waiting for the cores
        try:
            file = folder / "model_quantized.onnx"
            self._session = onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # the errors of these two share no other base
            raise damaged(folder, "a sentence encoder") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(256)
        self.embed = lru_cache(2048)(self._embed)

    def _embed(self, text: str) -> Vector:
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: Vector = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)

    def likeness(self, one: str, other: str) -> float:
        return float(self.embed(one) @ self.embed(other))
