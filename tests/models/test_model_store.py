import json
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from sayso import Agent, SaysoError
from sayso.models import DEFAULTS, embedder_path, hub, is_cached, llm_path, stt_path, voice_path
from sayso.models.store import build_once


@pytest.fixture
def fake_hub(tmp_path, monkeypatch):
    """A hub with one repository, whose files hold their own names. Gives the list of files, to be filled in."""
    files = []

    def download(entry, wanted, folder):
        folder.mkdir(exist_ok=True)
        return [path for name in wanted if (path := folder / Path(name).name).write_text(name)]

    monkeypatch.setenv("SAYSO_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(hub, "list_files", lambda entry: files)
    monkeypatch.setattr(hub, "download", download)
    return files


def test_ready_made_models_load_without_conversion_and_then_without_the_hub(fake_hub):
    fake_hub += ["m-Q8_0.gguf", "m-Q4_K_M.gguf", "mmproj-Q4_K_M.gguf", "model.bin", "de/de_DE-eva-low.onnx"]
    names = [(llm_path, "o/m"), (llm_path, "o/m:q8_0"), (stt_path, "o/w"), (voice_path, "de_DE-eva-low")]
    paths = [locate(name) for locate, name in names]
    assert [path.name for path in paths] == ["m-Q4_K_M.gguf", "m-Q8_0.gguf", "o--w", "de_DE-eva-low.onnx"]
    fake_hub.clear()
    assert [locate(name) for locate, name in names] == paths
    assert [locate(str(path)) for (locate, _), path in zip(names, paths, strict=True)] == paths


@pytest.mark.parametrize(
    ("locate", "name", "message"),
    [
        (llm_path, "o/m", "a.gguf, b.gguf"),
        (llm_path, "models/gone.gguf", "is not a file"),
        (stt_path, "o/m", "no weights"),
        (voice_path, "xx_XX-nobody-low", "lists no voice"),
    ],
)
def test_what_cannot_be_had_is_explained_and_leaves_nothing(fake_hub, locate, name, message):
    fake_hub += ["a.gguf", "b.gguf"]
    with pytest.raises(SaysoError, match=message):
        locate(name)
    assert not is_cached("llm", "o/m")


def test_a_killed_build_leaves_no_model_and_the_next_one_starts_clean(tmp_path):
    target = tmp_path / "model"
    script = (
        "import os, sys, pathlib; from sayso.models.store import build_once\n"
        "build_once(pathlib.Path(sys.argv[1]), lambda _, folder: [(folder / 'half').touch(), os._exit(9)])"
    )
    assert subprocess.run([sys.executable, "-c", script, target]).returncode == 9
    assert not target.exists()
    build_once(target, lambda _, folder: (folder / "whole").touch())
    assert [file.name for file in target.iterdir()] == ["whole"]


def test_builds_started_together_run_once(tmp_path):
    builds, start = [], threading.Barrier(4)

    def build(downloads, folder):
        builds.append(folder)
        threading.Event().wait(0.2)

    threads = [threading.Thread(target=lambda: [start.wait(), build_once(tmp_path / "m", build)]) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(builds) == 1


def test_other_architectures_are_not_converted_wrongly(tmp_path, monkeypatch):
    import numpy as np
    from safetensors.numpy import save_file

    monkeypatch.setenv("SAYSO_CACHE_DIR", str(tmp_path / "cache"))
    save_file({"w": np.zeros(2)}, tmp_path / "model.safetensors")
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "gpt2"}))
    (tmp_path / "tokenizer.json").write_text("{}")
    with pytest.raises(SaysoError, match="give a GGUF"):
        llm_path(str(tmp_path))


@pytest.mark.models
@pytest.mark.parametrize(("option", "locate", "weights"), [("stt", stt_path, "*.bin"), ("voice", voice_path, "*.onnx")])
async def test_a_damaged_model_is_named(tmp_path, option, locate, weights):
    from scripted import Scripted

    source = locate(DEFAULTS[option])
    folder = shutil.copytree(source if source.is_dir() else source.parent, tmp_path / "copy")
    with next(folder.glob(weights)).open("r+b") as file:
        file.truncate(1000)
    with pytest.raises(SaysoError, match=r"copy.*damaged"):
        await Agent(llm=Scripted({}), **{option: folder}).start()


@pytest.mark.models
def test_onnx_runtime_keeps_no_telemetry(tmp_path):
    script = "import sys, pathlib, sayso.llm.local.shortlist as e; e.Embedder(pathlib.Path(sys.argv[1])).embed('hi')"
    home = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-c", script, embedder_path()], env=home, check=True)
    assert list(tmp_path.iterdir()) == []


def test_openvino_sends_no_telemetry(tmp_path):
    script = "import sys, sayso.models.openvino; assert not sys.modules.get('openvino_telemetry')"
    subprocess.run([sys.executable, "-c", script], env={"HOME": str(tmp_path)}, check=True)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.models
def test_a_gguf_whose_template_has_tools_is_driven_through_that_template(tmp_path):
    # SmolLM2 was not trained on this format, so the template shows it a call.
    template = """{% for m in messages if m.role == "system" %}<|im_start|>system
{{ m.content }}<|im_end|>
{% endfor %}{% if tools %}<|im_start|>user
Answer only with a call to one of these functions: {{ tools | tojson }}
Calculate 12 * 9.<|im_end|>
<|im_start|>assistant
<tool_call>
{"name": "calculate", "arguments": {"expression": "12 * 9"}}
</tool_call><|im_end|>
{% endif %}{% for m in messages if m.role != "system" %}<|im_start|>{{ m.role }}
{{ m.content or "" }}{% for c in m.tool_calls or [] %}<tool_call>
{"name": "{{ c.function.name }}", "arguments": {{ c.function.arguments | tojson }}}
</tool_call>{% endfor %}<|im_end|>
{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant
{% endif %}"""
    file = tmp_path / "native.gguf"
    rewrite = [sys.executable, "-m", "gguf.scripts.gguf_new_metadata", "--chat-template", template]
    subprocess.run([*rewrite, llm_path("smollm2-1.7b"), file], check=True, capture_output=True)
    script = (
        "import asyncio, sys, sayso, sayso_tools\n"
        "agent = sayso.Agent(tools=[sayso_tools.calculate], llm=sys.argv[1])\n"
        "turn = asyncio.run(agent.reply('Calculate 417 * 23 with the function.'))\n"
        "print(type(agent.model).__name__, turn.calls[0].result)"
    )
    try:
        done = subprocess.run([sys.executable, "-c", script, file], stdout=subprocess.PIPE, text=True)
    finally:
        file.unlink()
    assert (done.returncode, done.stdout) == (0, "RemoteModel That's 9,591.\n")
