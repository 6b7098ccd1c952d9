"""Turns a plugin into tools: as its manifest says, else as it describes itself, else one for each export."""

import base64
import dataclasses
import hashlib
import json
import re
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from sayso.errors import SaysoError, ToolError
from sayso.toolbox.context import Context
from sayso.toolbox.described import described_tools
from sayso.toolbox.sources import Plugin
from sayso.toolbox.tool import Tool, describe_name
from sayso.toolbox.wasm.binary import read_interface
from sayso.toolbox.wasm.grants import granted, granted_deadline
from sayso.toolbox.wasm.manifest import Entry, Manifest, read_manifest
from sayso.toolbox.wasm.sandbox import Sandbox

# What compilers and language runtimes export for their own use.
_INTERNAL = re.compile(
    r"_.*|main|hs_.*|asyncify_.*|cabi_.*|canonical_abi_.*|wizer[._-].*|emscripten_.*|go_scheduler|resume|getsp"
    r"|stack(Save|Restore|Alloc)|.*[^\w-].*"
)
_CONTEXT = {"id": "1", "_meta": {}}
# The export that lists tools, the one that calls them, and the first one's input: mcp.run's, then hyper-mcp's.
_CONVENTIONS = [("describe", "call", ""), ("list_tools", "call_tool", json.dumps({"context": _CONTEXT}))]


def load_plugin(plugin: Plugin, cleanup: ExitStack) -> list[Tool]:
    path = Path(plugin.path).expanduser()
    try:
        data = path.read_bytes()
        interface = read_interface(data)
    except (OSError, ValueError) as error:
        raise SaysoError(f"Cannot load {path}: {getattr(error, 'strerror', error)}.") from None
    manifest_path = path.with_suffix(".toml")
    manifest = read_manifest(manifest_path)
    if manifest.sha256 and manifest.sha256.lower() != (digest := hashlib.sha256(data).hexdigest()):
        raise SaysoError(f"{path} is not the file that {manifest_path} describes: its sha256 is {digest}.")

    code = {"wasm": base64.b64encode(data).decode(), "imports": interface.imports, "exports": interface.exports}
    sandbox = Sandbox(code | granted(plugin, manifest))
    cleanup.callback(sandbox.close)
    deadline = granted_deadline(plugin, manifest.limits.deadline)
    try:
        exports = sandbox.start()
        own_list = None if manifest.tools else _ask_for_tools(sandbox, exports)
    except (SaysoError, ToolError) as error:
        raise SaysoError(f"Cannot load {path}: {error}") from None
    if own_list is not None:
        return [dataclasses.replace(tool, deadline=deadline) for tool in _self_described(path, sandbox, *own_list)]

    tools = []
    for name, entry in _entries(path, manifest, exports).items():
        own_deadline = granted_deadline(plugin, entry.deadline) if entry.deadline else deadline
        try:
            tools.append(_export_tool(sandbox, name, entry, own_deadline))
        except SaysoError as error:
            raise SaysoError(f"{manifest_path if manifest.tools else path}: {error}") from None
    return tools


def _entries(path: Path, manifest: Manifest, exports: list[str]) -> dict[str, Entry]:
    public = [name for name in exports if not _INTERNAL.fullmatch(name)]
    for name, entry in manifest.tools.items():
        if (export := entry.export or name) not in exports:
            raise SaysoError(
                f"{path.with_suffix('.toml')}: tools.{name}: {path.name} has no export {export!r} that can be called. "
                f"It has: {', '.join(public) or 'none'}."
            )
    if manifest.tools or public:
        return manifest.tools or dict.fromkeys(public, Entry())
    if "_start" in exports:  # a WASI command, whose main function is all it has
        return {re.sub(r"\W", "_", path.stem): Entry(export="_start")}
    raise SaysoError(f"{path} exports nothing to call. An Extism export takes no parameters and returns an i32.")


def _export_tool(sandbox: Sandbox, name: str, entry: Entry, deadline: float) -> Tool:
    async def run(arguments: dict[str, Any], _: Context) -> str:
        return await sandbox.call(entry.export or name, entry.encode(arguments))

    description = entry.description or describe_name(name)
    schema = entry.json_schema()
    return Tool(
        name, description, schema, run, entry.confirm, deadline, entry.speak, effect=entry.effect, ask=entry.ask
    )


def _ask_for_tools(sandbox: Sandbox, exports: list[str]) -> tuple[str, list[Any]] | None:
    """The export that takes calls, and the plugin's own list of tools, if it follows either convention."""
    for lister, caller, request in _CONVENTIONS:
        if lister in exports and caller in exports:
            match _json(sandbox.call_blocking(lister, request), lister):
                case {"tools": list(tools)}:
                    return caller, tools
                case {"name": str()} as only:  # early mcp.run servlets describe one tool
                    return caller, [only]
            raise SaysoError(f'{lister} did not return {{"tools": [...]}}')
    return None


def _self_described(path: Path, sandbox: Sandbox, caller: str, listing: list[Any]) -> list[Tool]:
    async def call(name: str, arguments: dict[str, Any]) -> Any:
        request = {"name": name, "arguments": arguments}
        old, new = {"method": "tools/call", "params": request}, {"request": request, "context": _CONTEXT}
        return _json(await sandbox.call(caller, json.dumps(old if caller == "call" else new)), caller)

    return described_tools(str(path), listing, call)


def _json(text: str, export: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise SaysoError(f"{export} did not return JSON, but {text[:60]!r}") from None
