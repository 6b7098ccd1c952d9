"""The examples in docs/tools.md and docs/plugins.md work as printed."""

import json
import re
import runpy
from pathlib import Path

from wat_plugins import ECHO, build

from sayso import Call
from sayso.toolbox import Toolbox

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


async def test_the_python_examples(tmp_path):
    results = []
    for block in blocks("tools.md", "python") + blocks("plugins.md", "python"):
        (tmp_path / "example.py").write_text(block, encoding="utf-8")
        results.append(runpy.run_path(str(tmp_path / "example.py")))
    call = await results[0]["agent"].toolbox.run(Call("order_status", {"order_id": 1042}))
    assert call.result == "Order 1042 is out for delivery."


async def test_the_full_manifest(tmp_path):
    async with Toolbox(build(tmp_path, {"book": ECHO}, manifest=blocks("plugins.md", "toml")[-1])) as box:
        call = await box.run(Call("book_table", {"guests": 2}))
    assert json.loads(call.result) == {"guests": 2, "where": "inside"}
