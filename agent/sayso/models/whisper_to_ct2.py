"""Converts a Whisper in Hugging Face layout to an int8 CTranslate2 model."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from tokenizers import Tokenizer

from sayso.models.weights import Weights


def convert(source: Path, folder: Path) -> None:
    weights = Weights(source)
    config, generation = weights.settings("config"), weights.settings("generation_config")
    if config["model_type"] != "whisper":
        raise ValueError(f"it is a {config['model_type']} model, not a Whisper")

    def linear(spec: Any, *names: str) -> None:
        matrices = [weights[f"{name}.weight"] for name in names]
        spec.weight = np.concatenate(matrices)
        spec.bias = np.concatenate(
            [  # key projections have no bias
                weights[f"{name}.bias"] if f"{name}.bias" in weights.shapes else np.zeros(len(matrix), np.float32)
                for name, matrix in zip(names, matrices, strict=True)
            ]
        )

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(spec: Any, name: str, *groups: str) -> None:
        norm(spec.layer_norm, f"{name}_layer_norm")
        for fused, group in zip(spec.linear, groups, strict=True):
            linear(fused, *(f"{name}.{part}_proj" for part in group.split()))

    model = WhisperSpec(
        *(config[f"{side}_{size}"] for side in ("encoder", "decoder") for size in ("layers", "attention_heads"))
    )
    for half, name in ((model.encoder, "model.encoder"), (model.decoder, "model.decoder")):
        half.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
        norm(half.layer_norm, f"{name}.layer_norm")
        for index, layer in enumerate(half.layer):
            prefix = f"{name}.layers.{index}"
            attention(layer.self_attention, f"{prefix}.self_attn", "q k v", "out")
            if half is model.decoder:
                attention(layer.attention, f"{prefix}.encoder_attn", "q", "k v", "out")
            norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{prefix}.fc1")
            linear(layer.ffn.linear_1, f"{prefix}.fc2")
    linear(model.encoder.conv1, "model.encoder.conv1")
    linear(model.encoder.conv2, "model.encoder.conv2")
    model.decoder.embeddings.weight = model.decoder.projection.weight = weights["model.decoder.embed_tokens.weight"]

    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    tokens = [tokenizer.id_to_token(index) for index in range(tokenizer.get_vocab_size())]
    tokens += [f"<|{step * 0.02:.2f}|>" for step in range(config["vocab_size"] - len(tokens))]
    model.register_vocabulary(tokens)
    model.config.suppress_ids = generation["suppress_tokens"]
    model.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    model.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    model.config.alignment_heads = generation.get("alignment_heads", [])
    model.validate()
    model.optimize(quantization="int8")
    model.save(str(folder))
    for file in ("tokenizer.json", "preprocessor_config.json"):
        shutil.copyfile(source / file, folder / file)
