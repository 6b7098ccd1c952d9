"""Converts SmolLM3's safetensors to two quantised OpenVINO graphs, without PyTorch.

`body` reads any number of tokens under a mask of the caller's choosing, so that one pass can try several continuations.
It attends to two caches, the fixed prompt's and the conversation's, and returns the new keys and values.
`head` turns final hidden states into logits.
"""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from sayso.cores import THREADS
from sayso.models.openvino import op, ov
from sayso.models.weights import Weights

GROUP = 128  # weights that share a scale
PROBED_LAYERS = (14, 18, 22, 26, 30)  # their hidden states are returned too, for the heads
Matrix = NDArray[np.float32]
Node = Any


def convert(source: Path, folder: Path, bits: int = 4) -> None:
    """`bits` is for the feed-forward weights, which are most of the model. The rest always gets 8."""
    weights = Weights(source)
    embeddings = _quantised(weights["model.embed_tokens.weight"], 8)
    ov.save_model(_Body(weights, bits).build(embeddings), folder / "body.xml", compress_to_fp16=False)
    final = op.parameter([-1, weights.settings("config")["hidden_size"]], np.float32)
    head = ov.Model([op.matmul(final, embeddings, False, True)], [final])
    ov.save_model(head, folder / "head.xml", compress_to_fp16=False)
    for name in ("config.json", "tokenizer.json"):
        shutil.copy(source / name, folder)


class _Body:
    def __init__(self, weights: Weights, bits: int) -> None:
        config = weights.settings("config")
        self._weights, self._bits, self._config = weights, bits, config
        self._width, self._groups = config["hidden_size"], config["num_key_value_heads"]
        self._size = self._width // config["num_attention_heads"]
        self._inputs: list[Node] = []
        self._keys: list[Node] = []
        self._values: list[Node] = []

    def build(self, embeddings: Node) -> Any:
        tokens, positions = self._input([-1], np.int32), self._input([-1, 1, 1])
        self._mask = self._input([1, -1, -1])
        self._spans = self._input([3], np.int32)  # the lengths of the two caches and of the new tokens
        rates = self._config["rope_theta"] ** (-np.arange(0, self._size, 2) / self._size)
        angles = op.multiply(positions, np.tile(rates, 2).astype(np.float32))
        self._cos = op.cos(angles)
        self._sin = op.multiply(op.sin(angles), np.repeat(np.array([-1, 1], np.float32), self._size // 2))
        hidden, probed = op.gather(embeddings, tokens, 0), []
        for layer in tqdm(range(self._config["num_hidden_layers"]), "Converting the language model, once"):
            hidden = op.add(hidden, self._attention(hidden, layer))
            hidden = op.add(hidden, self._feed_forward(hidden, f"model.layers.{layer}."))
            probed += [hidden] * (layer + 1 in PROBED_LAYERS)
        final = self._norm(hidden, "model.norm.weight")
        outputs = [final, op.concat(probed, 1), op.concat(self._keys, 0), op.concat(self._values, 0)]
        return ov.Model(outputs, self._inputs)

    def _input(self, shape: list[int], kind: type = np.float32) -> Node:
        self._inputs.append(op.parameter(shape, kind))
        return self._inputs[-1]

    def _norm(self, hidden: Node, name: str) -> Node:
        variance = op.reduce_mean(op.power(hidden, np.float32(2)), [-1], True)
        scale = op.power(op.sqrt(op.add(variance, np.float32(self._config["rms_norm_eps"]))), np.float32(-1))
        return op.multiply(op.constant(self._weights[name]), op.multiply(hidden, scale))

    def _linear(self, hidden: Node, bits: int, *names: str) -> Node:
        matrix = np.concatenate([self._weights[f"{name}_proj.weight"] for name in names])
        return op.matmul(hidden, _quantised(matrix, bits), False, True)

    def _feed_forward(self, hidden: Node, prefix: str) -> Node:
        normed = self._norm(hidden, prefix + "post_attention_layernorm.weight")
        gate, up = (self._linear(normed, self._bits, f"{prefix}mlp.{name}") for name in ("gate", "up"))
        return self._linear(op.multiply(op.swish(gate), up), self._bits, prefix + "mlp.down")

    def _attention(self, hidden: Node, layer: int) -> Node:
        prefix, groups, size = f"model.layers.{layer}.", self._groups, self._size
        heads = self._width // size
        normed = self._norm(hidden, prefix + "input_layernorm.weight")
        packed = self._linear(normed, 8, *(f"{prefix}self_attn.{name}" for name in "qkv"))
        turned, value = op.variadic_split(
            op.reshape(packed, [0, -1, size], True), 1, [heads + groups, groups]
        ).outputs()
        if self._config["no_rope_layers"][layer]:
            halves = op.split(turned, 2, 2).outputs()
            turned = op.add(op.multiply(turned, self._cos), op.multiply(op.concat(halves[::-1], 2), self._sin))
        query, key = op.variadic_split(turned, 1, [heads, groups]).outputs()
        # The heads that share a key become rows of one matrix, so that no cache is copied or repeated.
        query = op.reshape(op.multiply(query, np.float32(size**-0.5)), [0, groups, -1], True)
        query = op.reshape(op.transpose(query, [1, 0, 2]), [groups, -1, size], False)
        self._keys.append(op.transpose(key, [1, 2, 0]))
        self._values.append(op.transpose(value, [1, 0, 2]))
        keys = [self._input([groups, size, -1]), self._input([groups, size, -1]), self._keys[-1]]
        values = [self._input([groups, -1, size]), self._input([groups, -1, size]), self._values[-1]]
        scores = op.concat([op.matmul(query, part, False, False) for part in keys], 2)
        shares = op.variadic_split(op.softmax(op.add(scores, self._mask), 2), 2, self._spans).outputs()
        fixed, earlier, new = (op.matmul(*pair, False, False) for pair in zip(shares, values, strict=True))
        mixed = op.reshape(op.add(op.add(fixed, earlier), new), [groups, -1, self._width // groups], False)
        mixed = op.reshape(op.transpose(mixed, [1, 0, 2]), [-1, self._width], False)
        return self._linear(mixed, 8, prefix + "self_attn.o")


def _quantised(matrix: Matrix, bits: int) -> Node:
    """The matrix as integers and scales, in the pattern that OpenVINO multiplies by without unpacking."""
    groups = matrix.reshape(len(matrix), -1, GROUP)
    with ThreadPoolExecutor(THREADS) as pool:  # small slices stay in the processor's cache
        parts = pool.map(lambda at: _round(groups[at : at + 32], 2**bits - 1), range(0, len(groups), 32))
        levels, zeros, scales = map(np.concatenate, zip(*parts, strict=True))

    def integers(array: NDArray[np.uint8]) -> Node:
        tensor = ov.Tensor(ov.Type.u4 if bits == 4 else ov.Type.u8, array.shape)
        flat = array.reshape(-1)
        tensor.data.reshape(-1)[:] = flat[::2] | flat[1::2] << 4 if bits == 4 else flat
        return op.convert(op.constant(tensor), np.float32)

    return op.reshape(op.multiply(op.subtract(integers(levels), integers(zeros)), scales), matrix.shape, False)


def _round(groups: Matrix, top: int) -> tuple[NDArray[np.uint8], NDArray[np.uint8], Matrix]:
    """Levels from 0 to `top`, the level of zero, and the scale. With few levels, clipping the extremes pays."""
    low, high = np.minimum(groups.min(-1, keepdims=True), 0), np.maximum(groups.max(-1, keepdims=True), 1e-8)
    zeros = np.rint(-low / (high - low) * top)
    tries = []
    for shrink in (1, 0.93, 0.86) if top < 255 else (1,):
        steps = np.clip(np.rint(groups * (top / shrink / (high - low))), -zeros, top - zeros)
        overlap = np.einsum("ijk,ijk->ij", groups, steps)[..., None]
        scales = overlap / np.maximum(np.einsum("ijk,ijk->ij", steps, steps), 1)[..., None]
        tries.append((overlap * scales, steps, scales))  # the first is larger where less error is left
    best = np.argmax([fit for fit, _, _ in tries], axis=0)
    steps, scales = (np.choose(best, [one[part] for one in tries]) for part in (1, 2))
    return (steps + zeros).astype(np.uint8), zeros.astype(np.uint8), scales
