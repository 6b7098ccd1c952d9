"""The manual's examples work as printed."""

import json
import re
import runpy
import shlex
from pathlib import Path

import pytest

from sayso import Call, Context
from sayso.cli import parse, run
from sayso.toolbox import Toolbox
from wat_plugins import ECHO, build

ROOT = Path(__file__).parents[2]
PAGES = {page.stem: page for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}


def blocks(page, language):
    return re.findall(rf"```(?:{language})\n(.*?)```", PAGES[page].read_text("utf-8"), re.DOTALL)


@pytest.fixture
def example(tmp_path, monkeypatch):
    """Saves a page's Python block as shop.py in the current folder, and runs it."""
    monkeypatch.chdir(tmp_path)

    def example(page, number=0):
        Path("shop.py").write_text(blocks(page, "python")[number], "utf-8")
        return runpy.run_path("shop.py")

    return example


def commands(page):
    lines = [line.removeprefix("$ ") for block in blocks(page, "sh|console") for line in block.splitlines()]
    words = [shlex.split(line, comments=True) for line in lines if re.search(r"(?:^| )sayso [a-z]", line)]
    return [line[line.index("sayso") + 1 :] for line in words if "sayso" in line]


@pytest.mark.parametrize("page", PAGES)
def test_every_command_is_understood_and_every_link_leads_somewhere(page):
    for command in commands(page):
        assert parse(command).run
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page].read_text("utf-8")):
        target = PAGES[page].parent / path if path else PAGES[page]
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.models
async def test_the_readme_agent(example):
    async with example("README")["agent"] as agent:
        assert (await agent.reply("Where is order 42?")).reply == "Order 42 is out for delivery."


@pytest.mark.models
def test_the_python_api_example_passes_its_own_assertions(example):
    assert "main" in example("agents")


async def test_the_tools_and_plugins_pages(example):
    first, *_ = [example(page, at) for page in ("tools", "plugins") for at in range(len(blocks(page, "python")))]
    call = await first["agent"].toolbox.run(Call("order_status", {"order_id": 1042}))
    assert call.result == "Order 1042 is out for delivery."


async def test_the_full_manifest(tmp_path):
    async with Toolbox(build(tmp_path, {"book": ECHO}, manifest=blocks("plugins", "toml")[-1])) as box:
        call = await box.run(Call("book_table", {"guests": 2}))
    assert json.loads(call.result) == {"guests": 2, "where": "inside"}


async def test_the_phone_page(example):
    done = []
    toolbox, context = example("phone")["agent"].toolbox, Context(transfer=done.append, hang_up=lambda: done.append(0))
    for name in "talk_to_a_person", "hang_up":
        await toolbox.run(Call(name, {}), context)
    assert done == ["+15550100123", 0]


@pytest.mark.models
def test_the_evaluation_page(example, speak, capsys):
    from sayso.transports.file import write_wav

    example("README")
    write_wav("thanks.wav", speak("Thank you very much.") * 20000, 16000)
    Path("cases.jsonl").write_text(blocks("evaluation", "json")[0])
    assert run(commands("evaluation")[0]) == 0
    assert "2/2 right" in capsys.readouterr().out
    Path("calls.jsonl").write_text(blocks("evaluation", "json")[1])
    assert run(["eval", "shop.py", "--suite", "calls.jsonl", "--min", "1"]) == 0
