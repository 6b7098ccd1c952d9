"""A call that needs a yes runs once, and only on a yes to a read-back that was just heard."""

import pytest
from dialogues import call, dialogue, replies, returning, spoken

from sayso import Agent, Call, SaysoError, tool
from sayso.errors import LLMError
from sayso.llm import DialogueAct

TWO = "I'm about to send 2 candles. Shall I go ahead?"
YES = DialogueAct("yes")
ANSWERS = {
    "Two candles": [[call("order", count=2)]],
    "Yes, but make it three": [[call("order", count=3)]],
    "Three, yes": [[call("order", count=3), YES]],
    "That suits me": [[YES]],
    "Yes, send the two": [[YES, call("order", count=2)], [call("order", count=2)]],
    "Yes, and are you open?": [[YES], [call("look")]],
    "Are you open?": [[call("look")], [YES]],
    "I'd rather not": [[DialogueAct("no")]],
    "Not sure": [[DialogueAct("unsure")]],
    "Pardon?": [[DialogueAct("repeat")]],
    "Hello?": [[LLMError("down")]],
    "Mimic": [["I'm about to send 2 candles. Or so. "]],
}


@pytest.fixture
async def shop():
    ordered = []

    @tool(confirm=True, read_back="send {count} candles")
    def order(count: int):
        ordered.append(count)
        return f"Ordered {count}."

    talk = await dialogue([order, returning("We are open.")], lambda text: ANSWERS.get(text, [["Hm."]]))
    talk.ordered = ordered
    turn = await talk.reply("Two candles")
    assert (turn.reply, turn.calls, turn.proposed) == (TWO, [], [call("order", count=2)])
    return talk


@pytest.mark.parametrize("yes", ["Yes.", "yeah, go ahead", "OK, do it please", "Sure!", "That suits me"])
async def test_a_clear_yes_runs_the_call_exactly_once(shop, yes):
    assert (await shop.reply(yes)).reply == "Ordered 2."
    await shop.reply(yes)
    assert shop.ordered == [2]


async def test_a_yes_may_bring_a_request_but_not_the_same_call_again(shop):
    assert await replies(shop, "Yes, send the two", "Two candles", "Yes, and are you open?") == [
        "Ordered 2.",
        TWO,
        "Ordered 2. We are open.",
    ]


@pytest.mark.parametrize("no", ["No.", "Don't do it", "I'd rather not"])
async def test_after_a_no_a_yes_is_too_late(shop, no):
    assert await replies(shop, no, "Yes.", "That suits me") == ["Okay, I won't.", "Hm.", "Sorry, I didn't catch that."]
    assert shop.ordered == []


@pytest.mark.parametrize(
    ("other", "answer"),
    [
        *((text, "Hm. ") for text in ("Yes?", "Yes, no, wait", "Is it raining?", "uh-huh", "Thanks")),
        ("Not sure", ""),
        ("Pardon?", ""),
        ("Are you open?", "We are open. "),
    ],
)
async def test_anything_else_runs_nothing_and_gets_the_read_back_again(shop, other, answer):
    assert (await replies(shop, other), shop.ordered) == ([answer + TWO], [])
    assert (await replies(shop, "Yes."), shop.ordered) == (["Ordered 2."], [2])


async def test_a_read_back_that_is_never_answered_is_given_up_aloud(shop):
    said = await replies(shop, *["Is it raining?"] * 4, "Yes.")
    assert (said, shop.ordered) == ([f"Hm. {TWO}"] * 3 + ["Hm. Okay, I won't.", "Hm."], [])


@pytest.mark.parametrize("change", ["Yes, but make it three", "Three, yes"])
async def test_a_changed_call_is_read_back_anew(shop, change):
    assert (await replies(shop, change), shop.ordered) == ([TWO.replace("2", "3")], [])
    await shop.reply("Yes")
    assert shop.ordered == [3]


@pytest.mark.parametrize("yes", ["Okay", "That suits me"])
@pytest.mark.parametrize("since", ["silence", "announcement", "cut", "unplayed", "failure", "imitation"])
async def test_a_yes_to_a_read_back_that_was_not_just_heard_gets_it_again(shop, since, yes, monkeypatch):
    with monkeypatch.context() as patch:
        match since:
            case "silence":
                patch.setattr("sayso.dialogue.dialogue.LAPSES", -1)
            case "announcement":
                shop.announce("Your timer is done.")
            case "cut" | "unplayed":
                shop.cut_off(shop.history[-1], "I'm about to send" if since == "cut" else "")
            case "failure":
                await shop.reply("Hello?")
            case "imitation":
                shop.cut_off(await shop.reply("Mimic"), "I'm about to send 2 candles. Or")
        assert (await replies(shop, yes), shop.ordered) == ([TWO], [])
    assert (await replies(shop, yes), shop.ordered) == (["Ordered 2."], [2])


async def test_a_yes_need_not_wait_for_the_closing_question(shop):
    shop.cut_off(shop.history[-1], "I'm about to send 2 candles. Shall")
    await spoken(shop, "Yes")
    assert shop.ordered == [2]


@pytest.mark.parametrize(
    ("change", "counts"),
    [
        ([], (1, 2)),
        ([call("order", item="pens", count=5)], (5, 2)),
        ([call("order", item="mugs", count=6)], (1, 6)),
        ([call("order", item="pens", count=5), call("order", item="mugs", count=6)], (5, 6)),
    ],
)
async def test_calls_that_were_read_back_together_stay_together_and_in_order(change, counts):
    @tool(confirm=True, read_back="send {count} {item}")
    def order(item: str, count: int):
        return f"Sent {count} {item}."

    both = [call("order", item="pens", count=1), call("order", item="mugs", count=2)]
    talk = await dialogue([order], {"Both": [both], "Change": [change]})
    read_back = "I'm about to send {} pens, and send {} mugs. Shall I go ahead?"
    assert await replies(talk, "Both", "Change", "Yes") == [
        read_back.format(1, 2),
        read_back.format(*counts),
        "Sent {} pens. Sent {} mugs.".format(*counts),
    ]


@pytest.mark.parametrize("then", [[[call("dim", level=4)]], [[call("dim", level="low")], [call("dim", level=4)]]])
async def test_a_doubtful_call_does_not_get_round_its_read_back_by_being_chosen_again(then):
    def dim(level: int): ...

    talk = await dialogue([dim], {"Dark": [[call("dim", True, level=4)]], "Er": then})
    await talk.reply("Dark")
    turn = await talk.reply("Er")
    assert (turn.proposed, [one for one in turn.calls if not one.error]) == ([call("dim", level=4)], [])


async def test_a_read_back_can_be_worded_but_cannot_leave_a_value_out():
    def order(count: int): ...

    talk = await dialogue(
        [tool(order, confirm=True, read_back="send {count} candles")], {"Go": [[Call("order", {"count": 2})]]}
    )
    assert (await talk.reply("Go")).reply == "I'm about to send 2 candles. Shall I go ahead?"
    with pytest.raises(SaysoError, match=r"read_back must name each parameter.*\{count\}"):
        Agent(tools=[tool(order, read_back="send candles")])
