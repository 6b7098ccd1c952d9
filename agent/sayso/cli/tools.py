"""List the tools or run one."""

from __future__ import annotations

import argparse
import json
import sys
from typing import TYPE_CHECKING, Any

from sayso.cli.output import add_json, print_json, printable
from sayso.errors import SaysoError

if TYPE_CHECKING:
    from sayso.agent import Agent

EFFECTS = {"read": "only reads", "write": "changes things"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=["list", "call"])
    parser.add_argument("--name", help="the tool to call")
    parser.add_argument("--args", default="{}", metavar="JSON", help="""its arguments, such as '{"name": "Sam"}'""")
    add_json(parser)


async def run(args: argparse.Namespace, agent: Agent) -> int:
    await agent.toolbox.open()
    if args.action == "call":
        return await _call(args, agent)
    effects = _effects(agent)
    if args.json:
        print_json(args, [tool.describe() | {"effect": effects[tool.name]} for tool in agent.tools])
        return 0
    for tool in agent.tools:
        required = tool.parameters.get("required", [])
        fields = tool.parameters.get("properties", {}).items()
        parameters = ", ".join(f"{name}{'?' * (name not in required)}: {_kind(schema)}" for name, schema in fields)
        notes = [EFFECTS[effects[tool.name]] + " (undeclared)" * (not tool.effect), *["asks first"] * tool.confirm]
        print(printable(f"{tool.name}({parameters})  {', '.join(notes)}"))
        print(printable(f"    {tool.description}"))
    return 0


def _effects(agent: Agent) -> dict[str, str]:
    """Only the default model can tell that an undeclared tool reads. It is not downloaded just for this."""
    from sayso.models import DEFAULTS, is_cached, llm_path

    effects: dict[str, str] = {tool.name: tool.effect or "write" for tool in agent.tools}
    undeclared = [tool for tool in agent.tools if not tool.effect]
    if undeclared and agent.llm == DEFAULTS["llm"] and not agent.llm_url:
        if is_cached("llm", DEFAULTS["llm"]):
            from sayso.llm.local.descriptions import only_read

            verdicts = only_read(llm_path(DEFAULTS["llm"]), undeclared)
            effects |= {tool.name: "read" for tool, reads in zip(undeclared, verdicts, strict=True) if reads}
        else:
            print("The model may find that some undeclared tools only read: `sayso models pull`.", file=sys.stderr)
    return effects


async def _call(args: argparse.Namespace, agent: Agent) -> int:
    from sayso.toolbox import Call, Context

    if not args.name:
        raise SaysoError("Name the tool to call with --name. `sayso tools list` shows them.")
    try:
        arguments = json.loads(args.args)
    except (ValueError, RecursionError) as error:
        raise SaysoError(f"--args is not JSON: {error}. Put it in single quotes, with double quotes inside.") from error
    if not isinstance(arguments, dict):
        raise SaysoError("""--args must be a JSON object, such as '{"name": "Sam"}'.""")
    context = Context(say=lambda text: print(printable(text), file=sys.stderr), timezone=agent.zone)
    async with context.cleanup:
        call = await agent.toolbox.run(Call(args.name, arguments), context)
    if args.json:
        print_json(args, call.describe())
    else:
        text = "\n".join(map(printable, (call.error or call.result or "").splitlines()))
        print(text, file=sys.stderr if call.error else sys.stdout)
    return int(call.error is not None)


def _kind(schema: Any) -> str:
    if not isinstance(schema, dict):
        return "any"
    options = [_kind(option) for option in schema.get("anyOf", []) if option.get("type") != "null"]
    return " | ".join(options or map(json.dumps, schema.get("enum", []))) or str(
        schema.get("format", schema.get("type", "any"))
    )
