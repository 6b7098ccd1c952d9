"""The many ways in which servers and models stream an answer."""

import asyncio

import pytest
from aiohttp import web
from llm_mock import answer, calls, chunk, fragment, make_request, words

from sayso.errors import LLMError
from sayso.toolbox import Call

DEN, LOFT = '{"room":"den"}', '{"room":"loft"}'
BOTH = [Call("light", {"room": "den"}), Call("light", {"room": "loft"})]
FAN = Call("start_fan", {"speed": 2})

TWO_CALLS = {
    "fragments": [
        *calls(fragment("light", "", id="a", index=0), fragment(None, DEN[:5], index=0)),
        *calls(fragment(None, DEN[5:], index=0), fragment("light", LOFT, id="b", index=1)),
        chunk("tool_calls"),
        {"choices": [], "usage": {}},
        b"data: [DONE]\n\n",
    ],
    "in one chunk, finish stop": [
        chunk("stop", tool_calls=[fragment("light", DEN, id="a", index=0), fragment("light", LOFT, id="b", index=1)])
    ],
    "same index": calls(fragment("light", DEN, id="a", index=0), fragment("light", LOFT, id="b", index=0)),
    "no index": calls(fragment("light", DEN, id="a"), fragment("light", LOFT, id="b")),
    "no id": calls(fragment("light", DEN, index=0), fragment("light", LOFT, index=1)),
    "no id or index": calls(fragment("light", DEN), fragment("light", LOFT)),
    "no id or index, name first": calls(
        fragment("light"), fragment(None, DEN), fragment("light"), fragment(None, LOFT)
    ),
    "interleaved, name repeated": calls(
        fragment("light", DEN[:5], id="a", index=0),
        fragment("light", LOFT[:9], id="b", index=1),
        fragment("light", DEN[5:], index=0),
        fragment("light", LOFT[9:], index=1),
    ),
    "an id for each fragment": calls(
        fragment("light", DEN[:5], id="a", index=0),
        fragment(None, DEN[5:], id="b", index=0),
        fragment("light", LOFT, id="c", index=1),
    ),
    "name in pieces, placeholder, sent twice": calls(
        *(fragment("li", index=0), fragment("ght", "{}", index=0), fragment(None, DEN, index=0)),
        *[fragment("light", LOFT, id="b", index=1)] * 2,
    ),
    "objects": calls(fragment("light", {"room": "den"}, id="a"), fragment("light", {"room": "loft"}, id="b")),
    "as a list in the text": words(f'[{{"name":"light","arguments":{DEN}}}, {{"name":"light","arguments":{LOFT}}}]'),
}


@pytest.mark.parametrize("shape", TWO_CALLS)
async def test_two_calls(server, model, shape):
    server.script = [TWO_CALLS[shape]]
    assert await answer(model) == ("", BOTH)


async def test_a_server_that_does_not_stream(server, model):
    message = {"content": "On it.", "tool_calls": [fragment("light", DEN), fragment("light", LOFT)]}
    server.script = [web.json_response({"choices": [{"message": message}]})]
    assert await answer(model) == ("On it.", BOTH)


async def test_a_call_without_arguments(server, model):
    server.script = [calls(fragment("battery_level", id="a", index=0))]
    assert await answer(model) == ("", [Call("battery_level", {})])


@pytest.mark.parametrize(
    "stream",
    [
        calls(fragment("start_fan", '{"speed":')),
        calls(fragment("start_fan", '{"speed":12')),
        calls(fragment("start_fan", "[2]")),
        [*calls(fragment("start_fan")), chunk("length")],
        words('{"name": "start_fan", "arguments": {"spe'),
        words("start_fan(speed=2)"),
    ],
)
async def test_a_broken_call_fails_and_is_made_again(server, model, stream):
    server.script = [stream, calls(fragment("start_fan", '{"speed":2}'))]
    text, [broken] = await answer(model)
    assert (text, broken.name, broken.arguments, broken.failure) == ("", "start_fan", {}, "arguments")
    assert await answer(model, make_request(calls=[broken])) == ("", [FAN])
    assert "Make it again" in server.requests[1]["messages"][-1]["content"]


@pytest.mark.parametrize("size", [1, 3, 200])
@pytest.mark.parametrize(
    "written",
    [
        '{"name":"start_fan","parameters":{"speed":2}}',
        '```json\n{\n "name": "start_fan",\n "arguments": {"speed": 2}\n}\n```',
        '<tool_call>{"name":"start_fan","arguments":"{\\"speed\\":2}"}</tool_call>',
        '{"type":"function","function":{"name":"start_fan","arguments":{"speed":2}}}',
        '<function=start_fan>{"speed":2}</function>',
        '[TOOL_CALLS]start_fan[ARGS]{"speed":2}',
        'start_fan({"speed":2})',
    ],
)
async def test_a_call_written_as_text_runs_and_is_not_spoken(server, model, written, size):
    server.script = [words(f"Sure. {written}", size)]
    assert await answer(model) == ("Sure.", [FAN])


@pytest.mark.parametrize(("content", "spoken"), [('start_fan({"speed":2})', ""), ("One moment.", "One moment.")])
async def test_text_beside_a_call(server, model, content, spoken):
    server.script = [[chunk(content=content, tool_calls=[fragment("start_fan", '{"speed":2}', id="a")])]]
    assert await answer(model) == (spoken, [FAN])


@pytest.mark.parametrize("size", [1, 4])
async def test_prose_is_left_alone(server, model, size):
    text = "The light(s) are on [all 3], as 2 < 3 in {1, 2}; start with a light"
    server.script = [words(text, size)]
    assert await answer(model) == (text, [])


async def test_an_answer_of_only_json_is_asked_for_again_in_words(server, model):
    server.script = [words('{"name": "Bob", "note": "a } inside"}'), words("It is Bob.")]
    assert await answer(model) == ("It is Bob.", [])


async def test_reasoning_is_not_spoken(server, model):
    thoughts = [chunk(reasoning="Hm."), chunk(reasoning_content="Hm."), b": keep-alive\n\n"]
    pieces = ["<thi", 'nk>Add them up. {"name":"battery_level"}</th', "ink>\n\nIt is nine."]
    server.script = [thoughts + [chunk(content=piece) for piece in pieces]]
    assert await answer(model) == ("It is nine.", [])


async def test_reasoning_that_never_ends_is_a_failure(server, model):
    server.script = [words("<think>Let me see")] * 2
    with pytest.raises(LLMError, match="no answer"):
        await answer(model)


async def test_words_and_calls_come_before_the_stream_ends_and_dropping_it_hangs_up(server, model):
    hung_up = asyncio.Event()

    async def stall(request):
        try:
            await asyncio.Future()
        finally:
            hung_up.set()

    server.script = [[chunk(content="Right. "), *calls(fragment("light", DEN, id="a")), stall]]
    items = model.respond(make_request())
    async with asyncio.timeout(10):
        assert [await anext(items), await anext(items)] == ["Right. ", BOTH[0]]
        await items.aclose()
        await hung_up.wait()
