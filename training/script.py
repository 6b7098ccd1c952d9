"""Reads a trade's labelled calls. Run on files, it checks them and counts their labels."""

import ast
import datetime as dt
import importlib
import re
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from sayso.toolbox import Call, Tool, Toolbox, functions_in
from sayso.toolbox.arguments import checked

TODAY = dt.date(2027, 6, 8)
ANSWERS = ("yes", "no", "change", "unsure")
LABELS = ("call", "call+talk", "call+cannot", "talk", "cannot", "unknown", "status", "repeat", "drop", *ANSWERS)


@dataclass
class Line:
    kind: str
    text: str = ""
    call: Call | None = None


@dataclass
class Said:
    """A caller's turn and the lines below it."""

    label: str
    text: str
    goes_on: bool
    lines: list[Line] = field(default_factory=list)

    def calls(self, kinds: str) -> list[Call]:
        return [line.call for line in self.lines if line.call and line.kind in kinds]


@dataclass
class Script:
    instructions: str
    tools: list[Tool]
    turns: list[Said] = field(default_factory=list)


def read_trade(file: Path) -> list[Script]:
    module = importlib.import_module(f"training.trades.{file.stem}")
    every = offered = Toolbox(functions_in(module)).tools
    instructions, scripts = module.INSTRUCTIONS, []
    for block in re.split(r"\n\s*\n", module.CALLS.strip()):
        script = Script(instructions, offered)
        for row in block.splitlines():
            try:
                if row.startswith("TOOLS"):
                    script.tools = offered = [{tool.name: tool for tool in every}[name] for name in row.split()[1:]]
                elif row.startswith("INSTRUCTIONS"):
                    script.instructions = instructions = row.partition(" ")[2] or module.INSTRUCTIONS
                elif turn := re.fullmatch(r"([UO])\[(.+?)\] (.+)", row):
                    script.turns.append(Said(LABELS[LABELS.index(turn[2])], turn[3], turn[1] == "U"))
                else:
                    script.turns[-1].lines.append(_line(row, offered))
            except (ValueError, LookupError, SyntaxError) as error:
                raise SystemExit(f"{file}: {row}\n  {error!r}") from None
        for said in script.turns:
            if bool(said.calls("C")) != said.label.startswith(("call", "change")) and said.label != "no":
                raise SystemExit(f"{file}: {said.text}\n  A turn labelled call or change has a C line; others do not.")
        scripts += [script] * bool(script.turns)
    return scripts


def _line(row: str, tools: list[Tool]) -> Line:
    if row[:2] in ("A ", "F "):
        return Line(row[0], row[2:])
    match = re.fullmatch(r"([CTDX]) (\w+\(.*?\))(?: (=>|!!|!\?) ?(.*))?", row)
    node = ast.parse(match[2], mode="eval").body if match else None
    if not match or not isinstance(node, ast.Call) or node.args:
        raise ValueError("not a known kind of line, or an argument has no name")
    tool = {tool.name: tool for tool in tools}[ast.unparse(node.func)]
    arguments = {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in node.keywords}
    call = Call(tool.name, checked(arguments, tool.parameters | {"required": []}))
    if match[3] == "=>":
        call.result = match[4]
    elif match[3]:
        call.error, call.failure = match[4], "refused"
    return Line(match[1], call=call)


if __name__ == "__main__":
    turns = [said for name in sys.argv[1:] for script in read_trade(Path(name)) for said in script.turns]
    print(len(turns), "turns:", dict(Counter(said.label for said in turns)))
    print("lines:", dict(Counter(line.kind for said in turns for line in said.lines)))
