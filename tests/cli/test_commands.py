import json
import subprocess
import sys

import av
import numpy as np
import pytest

from sayso.transports.file import read_audio, write_wav
from sayso_tools import GREETINGS

SHOP = '''
def order_status(order_id: int) -> str:
    """Look up where an order is."""
    print("a tool's own output")
    return f"Order {order_id} is out for delivery."

def _private(): ...
'''


@pytest.fixture
def sayso(tmp_path):
    (tmp_path / "tools.py").write_text(SHOP)

    def run(*arguments, stdin="", status=0):
        command = [sys.executable, "-P", "-m", "sayso", *map(str, arguments)]
        done = subprocess.run(command, cwd=tmp_path, input=stdin, capture_output=True, encoding="utf-8", timeout=900)
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run


def lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_help_loads_nothing_heavy():
    done = subprocess.run([sys.executable, "-X", "importtime", "-m", "sayso", "--help"], capture_output=True, text=True)
    assert "demo" in done.stdout
    assert not {"numpy", "livekit", "pydantic", "httpx"} & set(done.stderr.split())


def test_tools_are_listed_and_called_without_a_model(sayso, tmp_path, monkeypatch):
    monkeypatch.setenv("SAYSO_CACHE_DIR", str(tmp_path / "empty"))
    (tools,) = lines(sayso("tools", "list", "tools.py", "--json", GREETINGS))
    assert [tool["name"] for tool in tools] == ["order_status", "hello", "hey"]
    assert tools[0]["parameters"]["properties"] == {"order_id": {"type": "integer"}}
    assert sayso("tools", "call", "--name", "hey", "--args", '{"name": "Sam"}').stdout == "🙂 Hey, Sam! What's up?\n"
    assert "order_id" in sayso("tools", "call", "tools.py", "--name", "order_status", status=1).stderr
    assert (
        "remove_event(title: string, date?: date, time?: time)  changes things, asks first"
        in sayso("tools", "list").stdout
    )


def test_an_agent_file_finds_its_neighbours_from_any_folder(sayso, tmp_path):
    shop = tmp_path / "shop"
    shop.mkdir()
    (shop / "tools.py").write_text(SHOP)
    (shop / "hi.wasm").write_bytes(GREETINGS.read_bytes())
    source = "import sayso, tools\nagent = sayso.Agent('Café.', [tools.order_status, 'hi.wasm'])\n"
    (shop / "agent.py").write_text(source, "utf-8-sig", newline="\r\n")
    (tools,) = lines(sayso("tools", "list", "shop/agent.py", "shop/tools.py", "--json"))
    assert sorted(tool["name"] for tool in tools) == ["hello", "hey", "order_status"]


@pytest.mark.parametrize(
    ("source", "arguments", "message"),
    [
        ("", ["tools", "list", "gone.py"], "gone.py does not exist"),
        ("", ["tools", "list", "app.py"], "defines no public function"),
        ("x = 1\n1 / 0", ["tools", "list", "app.py"], "app.py, line 2: ZeroDivisionError"),
        ("def f(:", ["tools", "list", "app.py"], "SyntaxError"),
        ("def scale(by): ...", ["tools", "list", "app.py"], "by"),
        ("", ["tools", "call", "--name", "hey", "--args", "{name: Sam}"], "--args is not JSON"),
        ("", ["ask", "--audio", "app.py"], "the file is empty"),
        ("", ["ask", "--text", "Hi", "--llm", "nothing"], "smollm2-1.7b"),
        ("junk", ["ask", "--text", "Hi", "--llm", "app.py"], "not a GGUF model"),
        ("", ["ask", "--text", "Hi", "--out", "gone/reply.wav"], "folder that exists"),
        ('{"id": 1, "text": "a", "expect": []}\n\n{"id": 2}', ["eval", "--suite", "app.py"], "line 3: 'expect'"),
        ('{"id": 1, "text": "a",', ["eval", "--suite", "app.py"], "line 1: not JSON"),
    ],
)
def test_mistakes_are_named(sayso, tmp_path, source, arguments, message):
    (tmp_path / "app.py").write_text(source)
    assert message in sayso(*arguments, status=2).stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_come_from_an_env_file_saved_on_windows(sayso, tmp_path, encoding):
    (tmp_path / ".env").write_text("SAYSO_LLM=from-the-file\n", encoding, newline="\r\n")
    assert "--llm from-the-file is not" in sayso("ask", "--text", "Hi", status=2).stderr


def test_doctor_names_the_fix_for_missing_models(sayso, tmp_path, monkeypatch):
    monkeypatch.setenv("SAYSO_CACHE_DIR", str(tmp_path / "empty"))
    assert "sayso models pull" in sayso("doctor").stdout
    assert "on disk" not in sayso("models", "list").stdout


@pytest.mark.models
def test_chat_is_one_conversation_with_only_json_on_standard_output(sayso):
    turns = lines(sayso("chat", "tools.py", "--json", stdin="\ufeffWhere is my order?\r\n\r\nNumber 12\r\n"))
    assert [turn["calls"] for turn in turns] == [
        [],
        [{"name": "order_status", "arguments": {"order_id": 12}, "result": "Order 12 is out for delivery."}],
    ]


@pytest.mark.models
def test_ask_hears_a_quiet_stereo_mp3_and_saves_its_reply_without_the_network(
    sayso, tmp_path, speak, transcribe, monkeypatch
):
    sayso("models", "pull")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")  # any request to the hub now raises
    with av.open(tmp_path / "question.mp3", "w") as file:
        stream = file.add_stream("mp3", 22050, layout="stereo")  # av 19.2 cannot encode a long MP3 at 32 kHz or more
        frame = av.AudioFrame.from_ndarray(speak("Where is order number forty two?")[None] * 0.03, "flt", "mono")
        frame.sample_rate = 16000
        file.mux([*stream.encode(frame), *stream.encode(None)])
    (turn,) = lines(sayso("ask", "tools.py", "--audio", "question.mp3", "--out", "reply.wav", "--json"))
    assert turn["calls"][0]["arguments"] == {"order_id": 42}
    assert "delivery" in transcribe(read_audio(tmp_path / "reply.wav") * 32768, 16000)

    write_wav(tmp_path / "silence.wav", np.zeros(48000, np.int16), 16000)
    (turn,) = lines(sayso("ask", "--audio", "silence.wav", "--json"))
    assert (turn["transcript"], turn["calls"], turn["reply"]) == ("", [], "")


@pytest.mark.models
def test_eval_scores_text_audio_and_own_tools_and_runs_nothing(sayso, tmp_path, speak):
    write_wav(tmp_path / "q.wav", (speak("Where is order number seven?") * 32767).astype(np.int16), 16000)
    wanted = [{"name": "order_status", "arguments": {"order_id": [7]}}]
    cases = [
        {"id": "spoken", "audio": "q.wav", "expect": wanted},
        {"id": "wrong", "text": "Where is order 8?", "expect": wanted},
        {"id": "own", "text": "Toss a coin", "tools": [{"name": "toss_coin"}], "expect": [{"name": "toss_coin"}]},
        {"id": "unasked", "text": "Where is order 9?", "expect": []},
    ]
    (tmp_path / "suite.jsonl").write_text("\n".join(map(json.dumps, cases)), "utf-8-sig", newline="\r\n")
    options = ["--json", "--min", "0.6", "--telephone", "--snr", "25"]
    done = sayso("eval", "tools.py", "--suite", "suite.jsonl", *options, status=1)
    assert [turn["id"] for turn in lines(done)] == ["spoken", "wrong", "own", "unasked"]
    assert "2/4 right (50%); unasked calls 1/1" in done.stderr
    assert "FAIL wrong\n  heard     Where is order 8?" in done.stderr
    assert "a tool's own output" not in done.stderr


@pytest.mark.models
def test_a_slice_of_the_conversation_suite(sayso, tmp_path, pytestconfig):
    suites = pytestconfig.rootpath / "benchmarks" / "suites"
    cases = (suites / "conversations.jsonl").read_text().splitlines()[::3]
    (tmp_path / "slice.jsonl").write_text("\n".join(cases))
    done = sayso("eval", suites / "conversations.py", "--suite", "slice.jsonl", "--min", "0.85")
    assert f"/{len(cases)} right" in done.stdout


@pytest.mark.models
def test_demo(sayso, tmp_path):
    shown = sayso("demo", "--mute", "--out", "demo.wav").stdout
    assert 'hello(name="Bob")' in shown
    assert "168" in shown
    assert len(read_audio(tmp_path / "demo.wav")) > 20 * 16000
