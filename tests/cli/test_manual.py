import re
import runpy

import pytest

pytestmark = pytest.mark.models


def example(page, tmp_path):
    file = tmp_path / "example.py"
    file.write_text(re.search(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)[1], "utf-8")
    return runpy.run_path(str(file))


async def test_the_readme_agent(pytestconfig, tmp_path):
    async with example(pytestconfig.rootpath / "README.md", tmp_path)["agent"] as agent:
        assert (await agent.reply("Where is order 42?")).reply == "Order 42 is out for delivery."


def test_the_python_api_example_passes_its_own_assertions(pytestconfig, tmp_path):
    assert "main" in example(pytestconfig.rootpath / "docs" / "agents.md", tmp_path)
