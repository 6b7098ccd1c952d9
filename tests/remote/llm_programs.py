"""Starts real LLM servers on loopback, serving the default model."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx
import pytest

from sayso.models import llm_path

MODEL = "smollm2-1.7b"
WITH_TOOLS = "smollm2-with-tools"
# The model's own template has no tools. With this one, Ollama parses its calls and sends them as native ones.
TOOLS_TEMPLATE = """<|im_start|>system
{{ .System }}{{ if .Tools }}
You have these tools: {{ range .Tools }}{{ json .Function }} {{ end }}
Your output must be in this format:
<tool_call>[{"name": "func_name", "arguments": {"argument": "value"}}]</tool_call>{{ end }}<|im_end|>
{{ range .Messages }}{{ if ne .Role "system" }}<|im_start|>{{ .Role }}
{{ .Content }}{{ if .ToolCalls }}<tool_call>[{{ range .ToolCalls }}{"name": "{{ .Function.Name }}", \
"arguments": {{ .Function.Arguments }}}{{ end }}]</tool_call>{{ end }}<|im_end|>
{{ end }}{{ end }}<|im_start|>assistant
"""


def find(program):
    return shutil.which(program) or pytest.skip(f"{program} is not on PATH")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(command, ready_url, folder, env=None):
    log = folder / "server.log"
    with log.open("w") as output:
        process = subprocess.Popen(command, env=env, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + 90
        while True:
            with suppress(httpx.TransportError):
                if httpx.get(ready_url, trust_env=False).is_success:
                    break
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield
    finally:
        process.terminate()
        try:
            process.wait(15)
        except subprocess.TimeoutExpired:
            process.kill()


@contextmanager
def llama_server(folder):
    program, port = find("llama-server"), free_port()
    command = [program, "-m", llm_path(MODEL), "--host", "127.0.0.1", "--port", str(port), "--offline"]
    command += ["-c", "4096", "-fa", "off", "-t", "2"]
    with running(command, f"http://127.0.0.1:{port}/health", folder):
        yield f"http://127.0.0.1:{port}"


@contextmanager
def ollama(folder):
    program, host = find("ollama"), f"127.0.0.1:{free_port()}"
    env = {"PATH": os.environ["PATH"], "HOME": str(folder), "OLLAMA_HOST": host, "OLLAMA_NO_CLOUD": "1"}
    try:
        with running([program, "serve"], f"http://{host}/api/version", folder, env):
            for name, template in {MODEL: "", WITH_TOOLS: f'TEMPLATE """{TOOLS_TEMPLATE}"""'}.items():
                (folder / "Modelfile").write_text(f"FROM {llm_path(MODEL)}\n{template}\n")
                create = [program, "create", name, "-f", folder / "Modelfile"]
                subprocess.run(create, env=env, check=True, capture_output=True)
            yield f"http://{host}/v1"
    finally:
        shutil.rmtree(folder / ".ollama", ignore_errors=True)  # it holds a copy of the model
