"""`sayso eval` on whole calls, with a scripted model and real tools."""

import json
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from sayso import Agent, SaysoError
from sayso.cli import run

APP = '''
import asyncio
import datetime as dt
import time

from scripted import Scripted
from sayso import Agent, Call, Context, tool

loaded = dt.date.today()
hired, notes = [], {}

@tool(confirm=True)
def hire_bike(size: str) -> str:
    """Hire a bike."""
    hired.append(size)
    return f"The {size} bike is yours."

async def note_time() -> str:
    """Note the time."""
    await asyncio.sleep(0.01)
    notes.update(now=f"{dt.datetime.now():%Y-%m-%d %H:%M}", loaded=loaded)
    return f"Noted at {time.monotonic()}."

def get_mechanic(context: Context) -> str:
    """Pass the call to the mechanic."""
    context.transfer("100")
    context.say("Hold the line.")
    notes["passed"] = True
    return "Passed on."

def state():
    return {"hired": hired, "notes": notes}

ANSWERS = {
    "Hire a small bike.": [[Call("hire_bike", {"size": "small"})]],
    "Hire a large bike.": [[Call("hire_bike", {"size": "large"})]],
    "Note the time.": [[Call("note_time", {})]],
    "Get the mechanic.": [[Call("get_mechanic", {})]],
}
model = Scripted(lambda text: ANSWERS.get(text, [["Good day."]]))
agent = Agent(tools=[hire_bike, note_time, get_mechanic], llm=model)
'''
SMALL, HELLO = {"say": "Hire a small bike."}, {"say": "Hello."}


@pytest.fixture
def evaluate(tmp_path, monkeypatch, capsys):
    """Gives the JSON lines and the report."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def evaluate(calls, *options, app=APP, status=0):
        Path("bikes.py").write_text(app)
        Path("bikes.jsonl").write_text("\n".join(json.dumps({"id": at, **call}) for at, call in enumerate(calls)))
        code = run(["eval", "bikes.py", "--suite", "bikes.jsonl", "--json", *options])
        out, report = capsys.readouterr()
        assert code == status, report
        return [json.loads(line) for line in out.splitlines()], report

    return evaluate


def test_each_call_starts_afresh_and_its_read_back_gets_a_yes(evaluate):
    call = {"state": {"hired": [{"any": ["tiny", "Small."]}]}, "turns": [SMALL | {"hears": ["BIKE IS YOURS"]}]}
    (_, second), report = evaluate([call, call], "--min", "1")
    (turn,) = second["turns"]
    assert turn["calls"] == [
        {"name": "hire_bike", "arguments": {"size": "small"}, "result": "The small bike is yours."}
    ]
    assert "2/2 calls right (100%); wrong changes 0/2" in report


def test_a_module_beside_the_app_starts_afresh_too(evaluate):
    Path("bike_store.py").write_text("hired, notes = [], {}")
    app = APP.replace("hired, notes = [], {}", "from bike_store import hired, notes")
    _, report = evaluate([{"state": {"hired": ["small"]}, "turns": [SMALL]}] * 2, app=app)
    assert "2/2 calls right" in report


def test_a_line_at_the_read_back_takes_the_place_of_the_yes(evaluate):
    turns = [SMALL, {"say": "Hire a large bike.", "at_read_back": True}]
    (call,), _ = evaluate([{"state": {"hired": ["large"]}, "turns": turns}], "--min", "1")
    assert [len(turn["calls"]) for turn in call["turns"]] == [0, 1]


def test_faults_are_named_and_a_wrong_change_is_told_from_no_change(evaluate):
    calls = [
        {"kinds": ["plain"], "state": {"hired": ["small"]}, "turns": [SMALL]},
        {"kinds": ["plain", "size"], "state": {"hired": ["large"]}, "turns": [SMALL]},
        {"state": {"hired": ["large"], "sold": []}, "turns": [HELLO]},
        {"turns": [SMALL, HELLO | {"hears": ["bike"], "never": ["good"]}]},
    ]
    lines, report = evaluate(calls, "--min", "0.5", status=1)
    assert [(line["faults"], line["wrong_change"]) for line in lines] == [
        ([], False),
        (['hired is ["small"], not ["large"]'], True),
        (['hired is [], not ["large"]', "sold is missing from state(), not []"], False),
        (["turn 2: not told /bike/", "turn 2: told /good/"], False),
    ]
    assert "FAIL 3\n  turn 2: not told /bike/" in report
    assert "1/4 calls right (25%); wrong changes 1/4\nplain 1/2, size 0/1" in report


@pytest.mark.parametrize(("when", "clock"), [({}, "11:00"), ({"now": "23:30"}, "23:30")])
def test_tools_live_on_the_date_of_the_call_and_the_monotonic_clock_does_not(evaluate, when, clock):
    state = {"notes": {"now": f"2019-07-04 {clock}", "loaded": "2019-07-04"}}
    began, wall = time.monotonic(), time.time()
    call = {"today": "2019-07-04", **when, "state": state, "turns": [{"say": "Note the time."}]}
    (line,), _ = evaluate([call], "--min", "1")
    assert began < float(line["turns"][0]["calls"][0]["result"].split()[-1].rstrip(".")) < time.monotonic()
    assert time.time() >= wall


def test_a_tool_can_transfer_and_speak(evaluate):
    call = {"state": {"notes": {"passed": True}}, "turns": [{"say": "Get the mechanic.", "hears": ["hold the line"]}]}
    (line,), _ = evaluate([call])
    assert line["faults"] == []


def test_the_options_reach_each_agent_and_state_is_not_a_tool(evaluate, monkeypatch):
    started = []

    async def start(agent, speech):
        started.append((agent.instructions, agent.transcripts, [tool.name for tool in agent.tools]))
        raise SaysoError("That is far enough.")

    monkeypatch.setattr(Agent, "start", start)
    options = ["--instructions", "Be brief.", "--transcripts", "log.jsonl"]
    evaluate([{"turns": [HELLO]}], *options, app=APP.partition("ANSWERS")[0], status=2)
    assert started == [("Be brief.", "", ["hire_bike", "note_time", "get_mechanic"])]


@pytest.mark.parametrize(
    ("options", "clean"), [(["--spoken"], True), (["--telephone"], False), (["--snr", "0"], False)]
)
def test_spoken_lines_and_yeses_go_through_the_channel(evaluate, monkeypatch, options, clean):
    said, peaks, start = [], [], Agent.start

    class Hum:
        def __init__(self, file, steady):
            assert steady

        def speak_for_whisper(self, text):
            said.append(text)
            return np.sin(np.arange(16000, dtype=np.float32) / 50) / 4  # below the telephone's band

    def transcribe(agent, samples, expect=""):
        peaks.append(np.abs(samples).max())
        return said[-1]

    monkeypatch.setattr("sayso.models.voice_path", Path)
    monkeypatch.setattr("sayso.speech.voice.Voice", Hum)
    monkeypatch.setattr(Agent, "start", lambda agent, speech=True: start(agent, speech=False))
    monkeypatch.setattr(Agent, "transcribe_recording", transcribe)
    evaluate([{"state": {"hired": ["small"]}, "turns": [SMALL]}], "--min", "1", *options)
    assert said == ["Hire a small bike.", "Yes, please."]
    assert [abs(peak - 0.25) < 0.01 for peak in peaks] == [clean, clean]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ({"turns": []}, "turns: [] should be non-empty"),
        ({"turns": [{}]}, "turns.0: 'say' is a required property"),
        ({"turns": [HELLO | {"hear": ["a"]}]}, "turns.0: Additional properties are not allowed ('hear'"),
        ({"turns": [HELLO | {"never": ["("]}]}, "turns.0.never: '(' is not a regular expression"),
        ({"turns": [HELLO], "today": "Friday"}, "today: 'Friday' is not a date"),
        ({"turns": [HELLO], "today": "2027-01-05", "now": "noon"}, "now: 'noon' is not a time"),
        ({"turns": [HELLO], "now": "10:00"}, "'today' is a dependency of 'now'"),
        ({"text": "Hello.", "expect": []}, "whole calls (with turns) and single cases need separate files"),
    ],
)
def test_a_bad_line_is_named_before_any_call_is_made(evaluate, line, message):
    lines, report = evaluate([{"turns": [SMALL]}, line], status=2)
    assert not lines
    assert f"line 2: {message}" in report


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("del state", "bikes.py needs a function state()"),
        ("def state(): return []", "state() must return a dict, not list"),
        ("def state(): return 1 / 0", "state() gave no JSON: ZeroDivisionError"),
    ],
)
def test_a_bad_state_function_is_named(evaluate, more, message):
    assert message in evaluate([{"state": {"hired": []}, "turns": [SMALL]}], app=APP + more, status=2)[1]


def test_whole_calls_never_fall_back_on_the_ready_made_tools(evaluate, capsys):
    evaluate([{"turns": [HELLO]}])
    assert run(["eval", "--suite", "bikes.jsonl"]) == 2
    assert "name the app" in capsys.readouterr().err


def test_single_cases_still_run_no_tool_and_cannot_be_spoken(evaluate):
    cases = [{"text": "Note the time.", "expect": [{"name": "note_time"}]}]
    (line,), report = evaluate(cases, "--min", "1")
    assert line["calls"] == [{"name": "note_time", "arguments": {}, "result": ""}]
    assert "1/1 right" in report
    assert "--spoken is for whole calls" in evaluate(cases, "--spoken", status=2)[1]
