"""Turns the files on the command line into an agent."""

import ast
import dataclasses
import importlib.util
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

from sayso.agent import Agent
from sayso.errors import SaysoError
from sayso.toolbox import Plugin, Source, Toolbox, functions_in


def load_app(files: Sequence[str]) -> Agent:
    """A Python file gives its `agent` if it has one. A file that makes no agent gives its public functions."""
    if not files:
        from sayso_tools import TOOLS

        return Agent(tools=TOOLS)
    agent: Agent | None = None
    sources: list[Source] = []
    for path in dict.fromkeys(Path(file).expanduser().absolute() for file in files):
        if path.suffix.lower() not in (".py", ".wasm") or not path.is_file():
            raise SaysoError(f"{path} is not a .py or .wasm file." if path.exists() else f"{path} does not exist.")
        if path.suffix.lower() == ".wasm":
            sources.append(path)
            continue
        module = _import(path)
        if isinstance(found := getattr(module, "agent", None), Agent):
            if agent not in (None, found):
                raise SaysoError(f"{path} has a second agent. Give one file with an agent, and any number with tools.")
            agent = found
            sources += [_beside(path, source) for source in agent.toolbox.sources]
        elif evidence := _other_agent(path, module):  # its helpers were never meant for callers
            raise SaysoError(f"{path} {evidence}, but has no `agent`. Write `agent = Agent(...)` at its top level.")
        elif functions := functions_in(module):
            sources += functions
        else:
            raise SaysoError(f"{path} defines no public function and no `agent = Agent(...)`.")
    agent = agent or Agent()
    own = {tool.name for tool in agent.tools}  # an agent may list the very functions of a file named beside it
    agent.toolbox = Toolbox(one for one in sources if not (callable(one) and getattr(one, "__name__", "") in own))
    return agent


def _other_agent(path: Path, module: ModuleType) -> str | None:
    """The sign that a file has an agent under another name, or makes one in a function or a `__main__` block."""
    for name, value in vars(module).items():
        if isinstance(value, Agent):
            return f"has an Agent named `{name}`"
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Call):
            first, *rest = parts = ast.unparse(node.func).split(".")
            called = vars(module).get(first)
            for part in rest:
                called = vars(called).get(part) if isinstance(called, ModuleType) else None
            # A name that is imported inside a function cannot be looked up, so it is taken at its word.
            if issubclass(called, Agent) if isinstance(called, type) else parts[-1] == "Agent":
                return f"makes an Agent on line {node.lineno}"
    return None


def _beside(file: Path, source: Source) -> Source:
    """A plugin that an agent's file names is looked for beside that file first."""
    if isinstance(source, Plugin) and (file.parent / source.path).exists():
        return dataclasses.replace(source, path=file.parent / source.path)
    return source


def _import(path: Path) -> ModuleType:
    known = sys.modules.get(path.stem)
    if known and getattr(known, "__file__", None) == str(path):
        return known
    # Last on the path, so that a user's calendar.py or json.py cannot stand in for the standard library's.
    sys.path.append(str(path.parent))
    found = None if known or "." in path.stem else importlib.util.find_spec(path.stem)
    name = path.stem if found and found.origin == str(path) else f"sayso_app_{len(sys.modules)}"
    spec = importlib.util.spec_from_file_location(name, path)
    if not (spec and spec.loader):
        raise SaysoError(f"{path} cannot be imported. Its name must end in .py.")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except SaysoError as error:
        raise SaysoError(f"{path}: {error}") from error
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        where = f", line {lines[-1]}" if lines else ""
        raise SaysoError(f"{path}{where}: {type(error).__name__}: {error}") from error
    return module
