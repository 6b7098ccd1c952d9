"""Sayso: write a Python function or drop in a WASM file, and people can ask for it out loud."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sayso.agent import Agent
    from sayso.errors import SaysoError, ToolError
    from sayso.llm.protocol import Turn
    from sayso.toolbox import MCP, Call, Context, Plugin, Tool, tool
    from sayso.values import Email, PhoneNumber

# Both report usage to their makers unless told otherwise before they are imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

__all__ = [
    "MCP",
    "Agent",
    "Call",
    "Context",
    "Email",
    "PhoneNumber",
    "Plugin",
    "SaysoError",
    "Tool",
    "ToolError",
    "Turn",
    "tool",
]

# Imported on first use, so that `sayso --help` and a file of tools load no more than they need.
_HOMES = {
    "MCP": "sayso.toolbox",
    "Agent": "sayso.agent",
    "Call": "sayso.toolbox",
    "Context": "sayso.toolbox",
    "Email": "sayso.values",
    "PhoneNumber": "sayso.values",
    "Plugin": "sayso.toolbox",
    "SaysoError": "sayso.errors",
    "Tool": "sayso.toolbox",
    "ToolError": "sayso.errors",
    "Turn": "sayso.llm.protocol",
    "tool": "sayso.toolbox",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'sayso' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
