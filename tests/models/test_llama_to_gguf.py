import json

import gguf
import numpy as np
import pytest
from safetensors.numpy import save_file

from sayso.errors import SaysoError
from sayso.models import llm_path

WIDTH = 256
TEMPLATE = "{% for message in messages %}{{ message.content }}{% endfor %}"
CONFIG = {
    "model_type": "smollm3",
    "vocab_size": 5,
    "num_hidden_layers": 4,
    "no_rope_layers": [1, 1, 1, 0],
    "max_position_embeddings": 64,
    "hidden_size": WIDTH,
    "intermediate_size": WIDTH,
    "num_attention_heads": 4,
    "num_key_value_heads": 4,
    "rms_norm_eps": 1e-6,
    "rope_theta": 5e6,
    "eos_token_id": 3,
}


@pytest.fixture
def convert(tmp_path, monkeypatch):
    monkeypatch.setenv("SAYSO_CACHE_DIR", str(tmp_path / "cache"))

    def convert(split="Split", **config):
        tokenizer = {
            "pre_tokenizer": {"pretokenizers": [{"type": split}, {"type": "ByteLevel"}]},
            "model": {"vocab": {"a": 0, "b": 1, "ab": 2}, "merges": ["a b"]},
            "added_tokens": [
                {"id": 3, "content": "<|im_end|>", "special": True},
                {"id": 4, "content": "<tool_call>", "special": False},
            ],
        }
        for name, settings in ("config", CONFIG | config), ("tokenizer", tokenizer):
            (tmp_path / f"{name}.json").write_text(json.dumps(settings))
        (tmp_path / "tokenizer_config.json").write_text(json.dumps({"eos_token": "<|im_end|>"}))
        (tmp_path / "chat_template.jinja").write_text(TEMPLATE)
        rows = np.arange(WIDTH, dtype=np.float32).repeat(WIDTH).reshape(WIDTH, WIDTH)
        save_file({"model.layers.0.self_attn.q_proj.weight": rows}, tmp_path / "model.safetensors")
        return gguf.GGUFReader(llm_path(str(tmp_path)))

    return convert


@pytest.mark.parametrize(("family", "split", "pre"), [("smollm3", "Split", "llama-bpe"), ("llama", "Digits", "smollm")])
def test_a_folder_becomes_a_gguf_with_its_own_tokenizer_and_template(convert, family, split, pre):
    file = convert(split, model_type=family)
    fields = {name: field.contents() for name, field in file.fields.items()}
    assert (fields["general.architecture"], fields[f"{family}.block_count"]) == (family, 4)
    assert (fields["tokenizer.ggml.pre"], fields["tokenizer.chat_template"]) == (pre, TEMPLATE)
    assert fields["tokenizer.ggml.token_type"][3:] == [gguf.TokenType.CONTROL, gguf.TokenType.USER_DEFINED]
    (query,) = file.tensors
    assert (query.name, query.tensor_type.name) == ("blk.0.attn_q.weight", "Q4_K")
    assert gguf.dequantize(query.data, query.tensor_type)[:4, 0].round().tolist() == [0, 32, 1, 33]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"split": "Digits"}, "give a GGUF"),
        ({"no_rope_layers": [1, 0, 1, 0]}, "no_rope_layers"),
        ({"rope_scaling": {"type": "yarn", "factor": 2}}, "rope_scaling"),
    ],
)
def test_what_would_be_computed_wrongly_is_refused(convert, change, cause):
    with pytest.raises(SaysoError, match=cause):
        convert(**change)
