"""What a plugin may use: what the person running the agent granted. A manifest can only ask, or lower a limit."""

import logging
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sayso.errors import SaysoError
from sayso.toolbox.sources import Plugin, listed
from sayso.toolbox.tool import Tool
from sayso.toolbox.wasm.manifest import Manifest, as_text
from sayso.toolbox.wasm.network import is_granted

logger = logging.getLogger(__name__)

MEMORY_MB = 128


def granted(plugin: Plugin, manifest: Manifest) -> dict[str, Any]:
    hosts, paths = listed(plugin.allow_hosts), _folders(plugin)
    for host in hosts:
        if not re.fullmatch(r"[\w.*-]+|[0-9a-fA-F]*(:[0-9a-fA-F]*){2,7}", host):
            raise SaysoError(f"{plugin}: allow_hosts takes host names, with no scheme, port or path, not {host!r}.")
    if plugin.memory_mb is not None and not (isinstance(plugin.memory_mb, int) and 1 <= plugin.memory_mb <= 4096):
        raise SaysoError(f"{plugin}: memory_mb must be a whole number from 1 to 4096, not {plugin.memory_mb!r}.")

    if lacking := [host for host in manifest.asks.hosts if not is_granted(host, hosts)]:
        _report(plugin, f"allow_hosts={lacking}")
    if lacking := [path for path in manifest.asks.paths if path not in paths.values()]:
        _report(plugin, f"allow_paths={{FOLDER: {lacking[0]!r}}}")
    memory_mb = manifest.limits.memory_mb or MEMORY_MB
    if plugin.memory_mb is None and memory_mb > MEMORY_MB:
        _report(plugin, f"memory_mb={memory_mb}")
    return {
        "hosts": hosts,
        "paths": paths,
        "memory_mb": plugin.memory_mb or min(memory_mb, MEMORY_MB),
        "config": {key: as_text(value) for key, value in {**manifest.config, **plugin.config}.items()},
    }


def granted_deadline(plugin: Plugin, asked: float | None) -> float:
    """The deadline before the user's own `deadline=` is laid over it."""
    if asked and asked > Tool.deadline and plugin.deadline is None:
        _report(plugin, f"deadline={asked:g}")
    return min(asked or Tool.deadline, Tool.deadline)


def _report(plugin: Plugin, option: str) -> None:
    logger.warning("%s asks for more than it was granted. To allow it: Plugin(%r, %s)", plugin, str(plugin), option)


def _folders(plugin: Plugin) -> dict[str, str]:
    given = plugin.allow_paths
    pairs = given.items() if isinstance(given, Mapping) else [(folder, None) for folder in listed(given)]
    folders = {}
    for outside, inside in pairs:
        written = os.fspath(outside)
        folder = Path(written.removeprefix("ro:")).expanduser().absolute()
        if not folder.is_dir():
            raise SaysoError(f"{plugin}: allow_paths names {folder}, which is not a folder.")
        folders[f"ro:{folder}" if written.startswith("ro:") else str(folder)] = inside or f"/{folder.name}"
    return folders
