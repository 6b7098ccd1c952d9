"""How a user names a WASM plugin or an MCP server, and sets options for its tools."""

import dataclasses
import os
import re
import shlex
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from sayso.errors import SaysoError
from sayso.toolbox.tool import Effect, Speak, Tool


@dataclass(frozen=True, kw_only=True)
class Provider(ABC):
    """Offers several tools. Each option takes one value for all of them, or names the ones it is for."""

    only: Collection[str] | None = None
    confirm: bool | Collection[str] | Mapping[str, bool] | None = None
    deadline: float | Mapping[str, float] | None = None
    speak: Speak | Mapping[str, Speak] | None = None
    effect: Effect | Mapping[str, Effect] | None = None

    @abstractmethod
    def _connect(self, cleanup: ExitStack) -> list[Tool]: ...

    def load(self, cleanup: ExitStack) -> list[Tool]:
        """Blocks until the tools are known. They work from any event loop until `cleanup` is closed."""
        tools = self._connect(cleanup)
        names = [tool.name for tool in tools]
        confirm = self.confirm
        if isinstance(confirm, Collection) and not isinstance(confirm, Mapping):
            confirm = dict.fromkeys(listed(confirm), True)
        given = {
            "only": True if self.only is None else dict.fromkeys(listed(self.only), True),
            "confirm": confirm,
            "deadline": self.deadline,
            "speak": self.speak,
            "effect": self.effect,
        }
        options: dict[str, dict[str, Any]] = {name: {} for name in names}
        for option, value in given.items():
            for name, each in (value if isinstance(value, Mapping) else dict.fromkeys(names, value)).items():
                if name not in options:  # a misspelt name must not leave a risky tool unguarded
                    raise SaysoError(f"{self}: {option} names {name!r}, but its tools are {', '.join(names)}.")
                if each is not None:
                    options[name][option] = each
        return [dataclasses.replace(tool, **options[tool.name]) for tool in tools if options[tool.name].pop("only", 0)]


@dataclass(frozen=True)
class Plugin(Provider):
    """An Extism plugin. It has no network, files or environment beyond what is granted here.

    Args:
        path: The .wasm file. A manifest beside it, with the same name and .toml, is read too.
        allow_hosts: Host names that it may send HTTP requests to, such as "api.example.com" or "*.example.com".
        allow_paths: Folders that it may use, as {folder here: path inside}. A folder written "ro:..." is read-only.
        config: Values that it can read, laid over those in its manifest.
        memory_mb: The cap on its memory.
    """

    path: str | os.PathLike[str]
    allow_hosts: Collection[str] = field(default=(), kw_only=True)
    allow_paths: Mapping[str, str] | Collection[str] = field(default=(), kw_only=True)
    config: Mapping[str, object] = field(default_factory=dict, kw_only=True, repr=False)
    memory_mb: int | None = field(default=None, kw_only=True)

    def __str__(self) -> str:
        return os.fspath(self.path)

    def _connect(self, cleanup: ExitStack) -> list[Tool]:
        from sayso.toolbox.wasm.loader import load_plugin

        return load_plugin(self, cleanup)


@dataclass(frozen=True)
class MCP(Provider):
    """An MCP server.

    Args:
        server: An http(s) URL, or the command that starts it: one string, or a list of arguments.
        env: Environment variables for the command, which inherits only basics such as PATH and HOME.
        headers: HTTP headers for the URL, such as Authorization.
        connect_timeout: Seconds to wait for its list of tools.
    """

    server: str | Sequence[str | os.PathLike[str]] = field(repr=False)
    env: Mapping[str, str] = field(default_factory=dict, kw_only=True, repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, kw_only=True, repr=False)
    connect_timeout: float = field(default=30.0, kw_only=True)

    @property
    def url(self) -> str | None:
        return self.server if isinstance(self.server, str) and re.match(r"https?://", self.server, re.I) else None

    @property
    def command(self) -> list[str]:
        if not isinstance(self.server, str):
            return [os.fspath(part) for part in self.server]
        try:
            return shlex.split(self.server, posix=os.name == "posix")
        except ValueError:
            raise SaysoError("An MCP server's command has an unclosed quote. Give it as a list of arguments.") from None

    def __str__(self) -> str:
        """Enough to recognise it by. The rest of a URL or a command line may hold a key."""
        if self.url:
            return f"MCP server {urlsplit(self.url).netloc.rpartition('@')[2]}"
        script = [part for part in self.command[1:3] if re.fullmatch(r"[\w@./-]+\.(py|m?js)|@[\w./-]+", part)]
        return " ".join(["MCP server", *(Path(part).name for part in self.command[:1] + script)])

    def _connect(self, cleanup: ExitStack) -> list[Tool]:
        try:
            from sayso.toolbox.mcp_client import load_server
        except ModuleNotFoundError as error:
            raise SaysoError(f"MCP servers need the mcp extra ({error}). Install sayso[mcp].") from None

        return load_server(self, cleanup)


def listed(names: Collection[str]) -> list[str]:
    """One name given bare would otherwise be read as its letters."""
    return [names] if isinstance(names, str) else list(names)
