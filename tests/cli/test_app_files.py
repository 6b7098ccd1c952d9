import pytest

from sayso import SaysoError
from sayso.cli.app import load_app

FUNCTIONS = """
def opening_hours() -> str: ...
def wipe_orders() -> None: ...
"""


def load(folder, source):
    (folder / "front_desk.py").write_text(FUNCTIONS + source)
    return load_app([str(folder / "front_desk.py")])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("from sayso import Agent\nbot = Agent(tools=[opening_hours])", "named `bot`"),
        ("import sayso\n_agent = sayso.Agent(tools=[opening_hours])", "named `_agent`"),
        ("import sayso\nagent = sayso.Agent(tools=[opening_hours]),", "on line 5"),
        ("from sayso import Agent as Bot\ndef agent(): return Bot(tools=[opening_hours])", "on line 5"),
        ("if __name__ == '__main__':\n  from sayso import Agent\n  agent = Agent(tools=[opening_hours])", "on line 6"),
        ("from sayso import Agent\nclass Desk(Agent): ...\ndef main(): Desk()", "on line 6"),
    ],
)
def test_a_misplaced_agent_never_offers_the_files_other_functions(tmp_path, source, message):
    with pytest.raises(SaysoError, match=f"{message}, but has no `agent`"):
        load(tmp_path, source)


def test_a_file_of_tools_may_have_an_agent_class_of_its_own(tmp_path):
    agent = load(tmp_path, "class Agent: ...\non_duty = Agent()")
    assert [tool.name for tool in agent.tools] == ["opening_hours", "wipe_orders"]
