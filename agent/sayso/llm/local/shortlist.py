"""Picks the few tools that the model is shown, where an agent has too many for its prompt."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from sayso.llm.protocol import LLMRequest
from sayso.models import damaged
from sayso.toolbox import Tool
from sayso.values import unjoin

MOST_IN_PROMPT = 32  # tools
SHOWN = 5
Vector = NDArray[np.float32]


class Embedder:
    """Sentences as unit vectors, so that a dot product says how alike two of them are."""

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

    def of_tools(self, tools: Sequence[Tool]) -> Vector:
        return np.stack([self.embed(f"{unjoin(tool.name)}: {tool.description}") for tool in tools])

    def shortlist(self, request: LLMRequest) -> list[Tool]:
        """The tools nearest to the user's words, and those that a follow-up or an open task may need."""
        likeness = self.of_tools(request.tools) @ self.embed(request.turn.transcript)
        nearest = {request.tools[index].name for index in np.argsort(-likeness)[:SHOWN]}
        recent = {
            call.name for call in (*request.tasks, *(call for turn in request.history[-1:] for call in turn.calls))
        }
        return [tool for tool in request.tools if tool.name in nearest | recent]
