"""Reads safetensors weights one tensor at a time, without PyTorch."""

import json
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16)
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open


class Weights:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._files: dict[str, Path] = {}
        self.shapes: dict[str, list[int]] = {}
        for file in sorted(folder.glob("*.safetensors")):
            try:
                with safe_open(file, "np") as tensors:
                    for name in tensors.keys():  # noqa: SIM118  (not a dict)
                        self._files[name] = file
                        self.shapes[name] = tensors.get_slice(name).get_shape()
            except SafetensorError as error:
                raise ValueError(f"{file} is damaged: {error}") from error

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        with safe_open(self._files[name], "np") as tensors:
            return np.asarray(tensors.get_tensor(name), np.float32)

    def settings(self, name: str) -> Any:
        return json.loads((self.folder / f"{name}.json").read_bytes())
