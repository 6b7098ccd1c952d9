import asyncio

import pytest

from sayso import Agent, Call, Context, SaysoError, ToolError, Turn, tool
from sayso.conversation import gate
from sayso.errors import LLMError
from scripted import Scripted
from sounds import until


async def dialogue(tools, answers, context=None):
    agent = Agent(tools=tools, llm=Scripted(answers))
    await agent.start(speech=False)
    return agent.dialogue(context)


def returning(value, **options):
    @tool(name="look", **options)
    def look():
        if isinstance(value, Exception):
            raise value
        return value

    return look


@pytest.mark.parametrize(
    ("value", "options", "reply"),
    [
        ("👋 It is **open**", {}, "It is open."),
        (None, {}, "Done."),
        ({"open": True}, {}, "Worded."),
        (42, {}, "Worded."),
        ("Very long. " * 40, {}, "Worded."),
        ("It is open.", {"speak": "worded"}, "Worded."),
        (42, {"speak": "verbatim"}, "42."),
        ({"is_open": True, "until": "six"}, {"speak": "verbatim"}, "Is open: yes, until: six."),
        (ToolError("We are shut"), {}, "We are shut."),
        (KeyError("secret"), {}, "Sorry, that didn't work."),
    ],
)
async def test_only_results_that_are_not_short_sentences_are_worded(value, options, reply):
    class Wording(Scripted):
        async def respond(self, scene):
            if scene.untold or not scene.turn.calls:
                yield "Worded." if scene.untold else Call("look", {})

    async with Agent(tools=[returning(value, **options)], llm=Wording({})) as agent:
        assert (await agent.reply("Open?")).reply == reply


async def test_calls_of_one_round_run_together_and_are_told_in_order():
    both = asyncio.Barrier(2)

    async def meet(name: str):
        await both.wait()
        return f"{name} is here."

    talk = await dialogue([meet], {"Meet": [[Call("meet", {"name": "Al"}), Call("meet", {"name": "Bo"})]]})
    assert (await talk.reply("Meet")).reply == "Al is here. Bo is here."


async def test_a_missed_deadline_is_an_apology():
    @tool(deadline=0.05)
    async def stall():
        await asyncio.Event().wait()

    turn = await (await dialogue([stall], {"Go": [[Call("stall", {})]]})).reply("Go")
    assert turn.reply.startswith("Sorry, that took too long")


@pytest.mark.parametrize(
    ("retry", "reply"), [([Call("double", {"n": 2})], "It is 4."), ([], "Sorry, I can't use those details.")]
)
async def test_bad_arguments_are_retried_or_apologised_for(retry, reply):
    def double(n: int):
        return f"It is {2 * n}."

    turn = await (await dialogue([double], {"Go": [[Call("double", {"n": "lots"})], retry]})).reply("Go")
    assert (turn.calls[0].failure, turn.reply) == ("arguments", reply)


async def test_a_model_that_fails_mid_reply_is_apologised_for():
    talk = await dialogue([], {"Hi": [["Well, hello there. ", LLMError("down")]], "Again": [["Hello."]]})
    assert (await talk.reply("Hi")).reply == "Well, hello there. Sorry, I can't answer right now."
    assert (await talk.reply("Again")).reply == "Hello."


async def test_calls_in_a_turn_are_bounded():
    ran = []

    def note(n: int):
        ran.append(n)

    rounds = [[Call("note", {"n": 10 * round + n}) for n in range(5)] for round in range(9)]
    turn = await (await dialogue([note], {"Go": rounds})).reply("Go")
    assert len(ran) == len(turn.calls) == 8
    assert "That's all I can do in one go." in turn.reply


@pytest.mark.parametrize(
    "claim", ["Done, they are closed.", "Sure. I've closed the blinds.", "Your blinds have been closed."]
)
async def test_an_action_is_not_claimed_without_a_call(claim):
    turn = await (await dialogue([], {"Close the blinds": [list(claim)]})).reply("Close the blinds")
    assert "closed" not in turn.reply
    assert turn.reply.endswith("Sorry, I can't do that.")


async def test_an_overlong_turn_is_refused_and_forgotten():
    talk = await dialogue([], {})
    assert "too long" in (await talk.reply("word " * 100_000)).reply
    assert not talk.history


@pytest.fixture
async def shop():
    ordered = []

    @tool(confirm=True)
    def order(count: int):
        ordered.append(count)
        return f"Ordered {count}."

    def answers(text):
        counts = {"Two candles": 2, "Yes, but make it three": 3}
        return [[Call("order", {"count": counts[text]})]] if text in counts else [["Hm."]]

    talk = await dialogue([order], answers)
    talk.ordered = ordered
    turn = await talk.reply("Two candles")
    assert (turn.reply, turn.calls) == ("I'm about to order, count: 2. Shall I go ahead?", [])
    return talk


@pytest.mark.parametrize("yes", ["Yes.", "yeah, go ahead", "OK, do it please", "Sure!"])
async def test_a_clear_yes_runs_the_call_exactly_once(shop, yes):
    assert (await shop.reply(yes)).reply == "Ordered 2."
    await shop.reply(yes)
    assert shop.ordered == [2]


@pytest.mark.parametrize(
    "other", ["No.", "Yes?", "Yes, no, wait", "Not sure", "Don't do it", "Is it raining?", "uh-huh", "Thanks"]
)
async def test_nothing_else_runs_it_and_a_later_yes_is_too_late(shop, other):
    await shop.reply(other)
    await shop.reply("Yes.")
    assert shop.ordered == []


async def test_a_changed_call_is_read_back_anew(shop):
    assert "count: 3" in (await shop.reply("Yes, but make it three")).reply
    assert shop.ordered == []
    await shop.reply("Yes")
    assert shop.ordered == [3]


async def test_silence_lets_the_question_lapse(shop, monkeypatch):
    monkeypatch.setattr(gate, "LAPSES", 0)
    await shop.reply("Yes")
    assert shop.ordered == []


async def test_a_yes_to_something_the_agent_said_since_does_not_count(shop):
    shop.history.append(Turn("", reply="Your timer is done."))
    await shop.reply("Okay")
    assert shop.ordered == []


async def test_a_yes_before_the_read_back_was_heard_gets_it_again(shop):
    shop.cut_off(shop.history[-1], "I'm about")
    assert "count: 2" in (await shop.reply("Yes")).reply
    assert shop.ordered == []
    shop.cut_off(shop.history[-1], "I'm about to order, count: 2. Shall")
    await shop.reply("Yes")
    assert shop.ordered == [2]


async def test_an_early_answer_runs_nothing_and_is_reused():
    ran = []

    def ring():
        ran.append(1)

    agent = Agent(tools=[ring], llm=Scripted({"Ring": [[Call("ring", {})]]}))
    await agent.start(speech=False)
    talk = agent.dialogue()
    early = talk.anticipate("Ring")
    await until(lambda: early.done)
    assert not ran
    await talk.reply("Ring")
    assert ran == [1]
    assert len(agent.llm.scenes) == 2  # the early one, and the one after the result


async def test_a_result_after_an_interruption_is_kept_and_told_and_not_run_again():
    said, runs, finish = [], [], asyncio.Event()

    async def order():
        runs.append(1)
        await finish.wait()
        return "Two candles are on their way."

    talk = await dialogue([order], {"Order": [[Call("order", {})]]}, Context(say=said.append))
    turn = Turn("Order")
    answering = asyncio.create_task(talk.answer(turn, lambda piece: None))
    await until(lambda: turn.calls)
    answering.cancel()
    await asyncio.wait([answering])
    talk.cut_off(turn, "")
    assert (await talk.reply("Order")).reply == "One moment."
    finish.set()
    await until(lambda: said)
    assert (said, runs) == (["Two candles are on their way."], [1])
    assert talk.history[0].calls[0].result == "Two candles are on their way."


async def test_an_outcome_that_was_never_heard_is_told_with_the_next_answer():
    talk = await dialogue([returning("It ships today.")], {"When?": [[Call("look", {})]], "Are you there?": [["Yes."]]})
    talk.cut_off(await talk.reply("When?"), "")
    assert (await talk.reply("Are you there?")).reply == "It ships today. Yes."


async def test_two_halves_of_a_request_become_one_turn():
    talk = await dialogue([], lambda text: [["Hm."]])
    talk.cut_off(await talk.reply("Tell me about."), "")
    assert (await talk.reply("owls")).transcript == "Tell me about owls"
    assert len(talk.history) == 1


@pytest.mark.parametrize(
    ("rest", "asked", "reply"), [("York", ["New", "New York"], "Sun in New York."), ("today", ["New"], "Sun in New.")]
)
async def test_a_look_up_made_too_soon_is_put_right_or_reused(rest, asked, reply):
    cities = []

    def get_weather(city: str):
        cities.append(city)
        return f"Sun in {city}."

    talk = await dialogue([get_weather], lambda text: [[Call("get_weather", {"city": text.removesuffix(" today")})]])
    talk.cut_off(await talk.reply("New"), "Sun")
    assert ((await talk.reply(rest)).reply, cities) == (reply, asked)


async def test_an_order_that_finished_unheard_is_told_and_never_planned_again():
    runs = []

    def order_candles():
        runs.append(1)
        return "Two candles are on their way."

    talk = await dialogue([order_candles], lambda text: [[Call("order_candles", {})]])
    talk.cut_off(await talk.reply("Order two candles"), "")
    turn = await talk.reply("hello?")
    assert (turn.transcript, turn.reply, runs) == ("hello?", "Two candles are on their way.", [1])


async def test_a_read_back_can_be_worded_but_cannot_leave_a_value_out():
    def order(count: int): ...

    talk = await dialogue(
        [tool(order, confirm=True, read_back="send {count} candles")], {"Go": [[Call("order", {"count": 2})]]}
    )
    assert (await talk.reply("Go")).reply == "I'm about to send 2 candles. Shall I go ahead?"
    with pytest.raises(SaysoError, match=r"read_back must name each parameter.*\{count\}"):
        Agent(tools=[tool(order, read_back="send candles")])
