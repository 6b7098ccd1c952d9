"""Converts SmolLM2 or SmolLM3 in Hugging Face layout to a 4-bit GGUF."""

import ctypes
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Kind
from numpy.typing import NDArray
from tqdm import tqdm
from xllamacpp import xllamacpp

from sayso.models.weights import Weights

# By model type: the steps that its tokenizer splits text with, and llama.cpp's name for them.
PRE_TOKENIZERS = {"llama": (["Digits", "ByteLevel"], "smollm"), "smollm3": (["Split", "ByteLevel"], "llama-bpe")}
NO_ROPE_STEP = 4  # llama.cpp leaves every fourth layer of SmolLM3 without positions, and a GGUF cannot say otherwise


def convert(source: Path, file: Path) -> None:
    weights = Weights(source)
    config = weights.settings("config")
    _check(weights, config)
    writer = gguf.GGUFWriter(file, config["model_type"])
    _add_architecture(writer, config)
    _add_tokenizer(writer, weights, config)

    layers = config["num_hidden_layers"]
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)  # SmolLM3 has the same tensors
    plan = []
    for name, shape in weights.shapes.items():
        target = names.get_name(name, try_suffixes=[".weight"])
        if target is None:
            raise ValueError(f"unknown tensor {name}")
        kind = _kind(target, shape, layers)
        stored = gguf.quant_shape_to_byte_shape(shape, kind)
        writer.add_tensor_info(target, stored, np.dtype(np.uint8), int(np.prod(stored)), kind)
        plan.append((name, kind))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for name, kind in tqdm(plan, "Converting the language model, once", unit="tensor"):
        tensor = weights[name]
        for part, count in (("q_proj", "num_attention_heads"), ("k_proj", "num_key_value_heads")):
            if part in name:  # llama.cpp rotates neighbouring pairs; Hugging Face rotates the two halves of a head
                tensor = tensor.reshape(config[count], 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        writer.write_tensor_data(tensor.view(np.uint8) if kind == Kind.F32 else _quantize(tensor, kind))
    writer.close()


def _check(weights: Weights, config: dict[str, Any]) -> None:
    """Refuses a model that llama.cpp would load and then compute wrongly."""
    steps = (weights.settings("tokenizer").get("pre_tokenizer") or {}).get("pretokenizers", [])
    family = config["model_type"]
    if family not in PRE_TOKENIZERS or [step["type"] for step in steps] != PRE_TOKENIZERS[family][0]:
        raise ValueError("only SmolLM2, SmolLM3 and their fine-tunes are converted; give a GGUF of any other")
    if config.get("rope_scaling"):
        raise ValueError("a model with rope_scaling is not converted; give a GGUF of it")
    usual = [int(layer % NO_ROPE_STEP > 0) for layer in range(1, config["num_hidden_layers"] + 1)]
    if family == "smollm3" and config["no_rope_layers"] != usual:
        raise ValueError(f"llama.cpp needs no_rope_layers to leave out one layer in {NO_ROPE_STEP}")


def _kind(name: str, shape: list[int], layers: int) -> Kind:
    """The Q4_K_M mix: six bits where errors hurt most, four elsewhere."""
    if len(shape) == 1:
        return Kind.F32
    if shape[-1] % 256:
        return Kind.Q8_0  # K-quants need rows in blocks of 256
    if not name.startswith("blk."):
        return Kind.Q6_K
    layer, edge = int(name.split(".")[1]), layers // 8
    sensitive = layer < edge or layer >= layers - edge or (layer - edge) % 3 == 2
    return Kind.Q6_K if sensitive and ("attn_v" in name or "ffn_down" in name) else Kind.Q4_K


def _quantize(tensor: NDArray[np.float32], kind: Kind) -> NDArray[np.uint8]:
    """The gguf package cannot write K-quants, but the llama.cpp inside xllamacpp can."""
    quantize = ctypes.CDLL(xllamacpp.__file__).ggml_quantize_chunk
    quantize.argtypes = [ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p, *[ctypes.c_int64] * 3, ctypes.c_void_p]
    tensor = np.ascontiguousarray(tensor)
    out = np.empty(gguf.quant_shape_to_byte_shape(tensor.shape, kind), np.uint8)
    rows, width = tensor.shape

    def some_rows(first: int) -> None:
        quantize(kind, tensor.ctypes.data, out.ctypes.data, first * width, min(256, rows - first), width, None)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(some_rows, range(0, rows, 256)))
    return out


def _add_architecture(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_K_M)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _add_tokenizer(writer: gguf.GGUFWriter, weights: Weights, config: dict[str, Any]) -> None:
    tokenizer = weights.settings("tokenizer")
    vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    # A user-defined token, such as <tool_call>, is read whole and shown in the output. A control token is hidden.
    added = {
        token["content"]: gguf.TokenType.CONTROL if token["special"] else gguf.TokenType.USER_DEFINED
        for token in tokenizer["added_tokens"]
    }
    tokens = sorted(vocabulary, key=vocabulary.__getitem__)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(PRE_TOKENIZERS[config["model_type"]][1])
    writer.add_token_list(tokens)
    writer.add_token_types([added.get(token, gguf.TokenType.NORMAL) for token in tokens])
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(weights.folder, load_merges=True, n_vocab=config["vocab_size"]).add_to_gguf(writer, quiet=True)
