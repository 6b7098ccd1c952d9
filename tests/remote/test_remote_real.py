"""Real Ollama and llama-server, serving the default model."""

import logging
from dataclasses import replace
from datetime import date

import pytest
from llm_mock import answer, make_request, make_tool
from llm_programs import MODEL, WITH_TOOLS, llama_server, ollama

from sayso.errors import LLMError
from sayso.llm.protocol import Turn
from sayso.llm.remote import RemoteModel
from sayso.toolbox import Call

pytestmark = pytest.mark.models

TOOLS = [
    make_tool("get_weather", "Get the current weather in a city.", location="string"),
    make_tool("set_timer", "Start a timer.", minutes="integer"),
]
TODAY = date(2027, 1, 2)  # it is in the prompt, and a small model's answers shift with it
ASKED = "What's the weather in Oslo?"
OSLO = Call("get_weather", {"location": "Oslo"})
SPOKEN = Call(OSLO.name, OSLO.arguments, result="It is 4 degrees and raining in Oslo.")
DATA = Call(OSLO.name, OSLO.arguments, result='{"temp_c": 4, "sky": "rain"}')
BOTH = "What's the weather in Oslo? And set a timer for five minutes."
TIMER = Call("set_timer", {"minutes": 5})


@pytest.fixture(autouse=True)
def steady(no_settings, monkeypatch, caplog):
    monkeypatch.setenv("SAYSO_LLM_TIMEOUT", "120")
    caplog.set_level(logging.INFO, "sayso")


@pytest.fixture(scope="module")
def ollama_url(tmp_path_factory):
    with ollama(tmp_path_factory.mktemp("ollama")) as url:
        yield url


async def ask(model, *said, **rest):
    return await answer(model, replace(make_request(*said, tools=TOOLS, **rest), today=TODAY))


async def test_llama_server(tmp_path, caplog):
    with llama_server(tmp_path) as url:
        model = RemoteModel(MODEL, url)
        assert await ask(model, ASKED) == ("", [OSLO])
        assert "through a prompt" in caplog.text
        text, _ = await answer(model, replace(make_request(ASKED, [DATA], [DATA], may_call=False), today=TODAY))
        assert "rain" in text and "{" not in text


async def test_ollama_without_native_tools(ollama_url, caplog):
    model = RemoteModel(MODEL, ollama_url)
    assert await ask(model, BOTH) == ("", [OSLO, TIMER])
    assert "through a prompt" in caplog.text
    assert await ask(model, ASKED, [SPOKEN], reply=SPOKEN.result) == ("", [])
    history = [Turn(ASKED, [SPOKEN], SPOKEN.result)]
    assert await ask(model, "And in Rome?", history=history) == ("", [Call("get_weather", {"location": "Rome"})])
    text, calls = await ask(model, "Thanks, that's great!", history=history)
    assert "welcome" in text and not calls


async def test_ollama_with_native_tools(ollama_url, caplog):
    model = RemoteModel(WITH_TOOLS, ollama_url)
    assert (await ask(model, BOTH))[1] == [OSLO, TIMER]
    assert "natively" in caplog.text
    text, calls = await ask(model, ASKED, [DATA], [DATA])
    assert "rain" in text and "{" not in text and not calls


async def test_ollama_lacks_the_model(ollama_url):
    with pytest.raises(LLMError, match=r"404.*no-such-model.*not found"):
        await ask(RemoteModel("no-such-model", ollama_url), ASKED)
