"""The process that runs one plugin, one call at a time.

It reads a line of JSON with its settings, then a line for each call, and answers each with a line.
"""

import functools
import json
import os
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import extism  # type: ignore[import-untyped]
from extism.extism import CompiledPlugin  # type: ignore[import-untyped]

from sayso.toolbox.wasm.network import fetch

MAX_OUTPUT = 2**20
_ENV = "extism:host/env"
_TRAP = "error while executing at wasm backtrace"


class Runtime:
    def __init__(self, settings: dict[str, Any]) -> None:
        self._hosts, self._memory_mb = settings["hosts"], settings["memory_mb"]
        self._forget()
        own: dict[tuple[str, str], Callable[..., Any]] = {
            (_ENV, "http_request"): self._request,
            (_ENV, "http_status_code"): lambda _: self._status,
            (_ENV, "http_headers"): lambda plugin: _store(plugin, json.dumps(self._headers).encode()),
        }
        wasi, functions = False, {}
        for module, name, signature in settings["imports"]:
            if module == "wasi_snapshot_preview1":
                wasi = True
            elif signature and (module != _ENV or (module, name) in own):
                work = own.get((module, name), functools.partial(self._missing, name))
                functions[module, name] = self._host_function(module, name, signature, work)
        manifest = {
            "wasm": [{"data": settings["wasm"]}],
            "memory": {"max_pages": self._memory_mb * 16},
            "config": settings["config"],
            "allowed_paths": settings["paths"],
        }
        self._compiled = CompiledPlugin(manifest, wasi, list(functions.values()))
        _cap_process_memory(self._memory_mb)
        self.renew()

    def renew(self) -> None:
        """Every call gets an instance that no other has touched, so no state passes between callers."""
        self.instance = None  # freed first, so that two never count against the cap together
        self.instance = extism.Plugin(self._compiled)
        self._forget()

    def _forget(self) -> None:
        self._status = 0
        self._headers: dict[str, str] = {}
        self._fault: str | None = None

    def call(self, export: str, text: str) -> dict[str, str]:
        assert self.instance is not None
        try:
            output = self.instance.call(export, text.encode(errors="replace"), parse=lambda raw: raw[: MAX_OUTPUT + 1])
        except extism.Error as error:
            return {"fault": self._fault} if self._fault else self._explain(str(error))
        if len(output) > MAX_OUTPUT:
            return {"fault": f"its output is over {MAX_OUTPUT // 2**20} MB"}
        return {"fault": self._fault} if self._fault else {"output": output.decode(errors="replace")}

    def _explain(self, message: str) -> dict[str, str]:
        if message == "oom":
            return {"fault": f"it needed more than its {self._memory_mb} MB of memory"}
        if _TRAP in message:
            return {"fault": "it crashed with a WASM trap"}  # Extism passes on the stack, but not the cause
        return {"error": message[:4000]}

    def _host_function(self, module: str, name: str, signature: list[list[str]], work: Callable[..., Any]) -> Any:
        def answer(plugin: Any, inputs: list[Any], outputs: list[Any], *_: object) -> None:
            try:
                value = work(plugin, *inputs)
            except Exception as error:  # it cannot cross into WASM, so the call is failed once it returns
                own_words = isinstance(error, PermissionError)
                self._fault = self._fault or (str(error) if own_words else f"{name}: {type(error).__name__}: {error}")
                value = 0
            for output in outputs:
                output.value = value

        takes, gives = ([extism.ValType[kind] for kind in kinds] for kinds in signature)
        return extism.host_fn(name, module, (takes, gives))(answer)

    def _request(self, plugin: Any, request: Any, body: Any) -> int:
        self._status = 0
        content = plugin.input_bytes(body) if body.value else b""
        self._status, self._headers, reply = fetch(plugin.input_bytes(request), content, self._hosts)
        return _store(plugin, reply)

    def _missing(self, name: str, *_: object) -> int:
        """A plugin written for another host still loads. Only the calls that need that host's functions fail."""
        if not name.startswith("notify_"):  # hyper-mcp's progress and log messages want no answer
            raise PermissionError(f"it called the host function {name}, which Sayso does not provide")
        return 0


def _store(plugin: Any, data: bytes) -> int:
    if not data:
        return 0
    memory = plugin.alloc(len(data))
    if not memory.offset:
        raise PermissionError("the reply does not fit in its memory")
    plugin.memory(memory)[:] = data
    return int(memory.offset)


def _cap_process_memory(memory_mb: int) -> None:
    """Extism caps the growth of linear memory only. This also stops a huge table or a huge initial memory."""
    if sys.platform == "linux":
        import resource

        used = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
        limit = used + (2 * memory_mb + 128) * 2**20  # Extism makes the module twice; the rest is for Python
        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if hard == resource.RLIM_INFINITY or limit < hard:
            resource.setrlimit(resource.RLIMIT_DATA, (limit, hard))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _exit_with_parent(parent: int) -> None:
    """A plugin stuck in a loop would never notice that its input has closed."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def main() -> None:
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # nothing that a plugin prints can pass for a reply
    threading.Thread(target=_exit_with_parent, args=(os.getppid(),), daemon=True).start()

    def send(reply: object) -> None:
        print(json.dumps(reply), file=replies, flush=True)

    if not (line := sys.stdin.readline()):
        return
    settings = json.loads(line)
    try:
        runtime = Runtime(settings)
    except extism.Error as error:
        send({"fault": " ".join(str(error).split())[:300]})
        return
    assert runtime.instance is not None
    send({"exports": [name for name in settings["exports"] if runtime.instance.function_exists(name)]})
    for line in sys.stdin:
        send(runtime.call(*json.loads(line)))
        runtime.renew()


if __name__ == "__main__":
    main()
