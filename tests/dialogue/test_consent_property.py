"""Whatever the model and the line do, no guarded call runs without a yes of its own."""

import asyncio
import datetime as dt
import random
import re
from collections import Counter

from dialogues import dialogue

from sayso import Call, ToolError, Turn, tool
from sayso.dialogue.state import CutShort, ModelDone, Setting, State, TurnOver
from sayso.dialogue.step import step
from sayso.errors import LLMError
from sayso.languages import ENGLISH
from sayso.llm import DialogueAct
from sayso.toolbox import Toolbox
from scripted import Scripted

READ_BACK = re.compile(r"I'm about to (.*?)\. Shall I go ahead\?$")
ACTS = ["yes", "yes", "yes", "no", "unsure", "repeat", "cannot", "unknown", "status", "blocked"]


def any_call(rng):
    name = rng.choice(["pay", "pay", "dim", "look", "missing"])
    values = {"a": rng.choice([1, 2, "3", 1, 2, "bad"]), "b": rng.choice([1, 2])}
    return Call(name, {key: value for key, value in values.items() if rng.random() < 0.8}, doubtful=name == "dim")


class Erratic(Scripted):
    def __init__(self, rng):
        super().__init__({})
        self.rng, self.agreed = rng, False

    async def respond(self, request):
        rng = self.rng
        for _ in range(rng.choice([0, 0, 1] if request.turn.calls else [1, 1, 2, 3])):
            await asyncio.sleep(0)
            if (chance := rng.random()) < 0.5:
                yield any_call(rng)
            elif chance < 0.85:
                act = DialogueAct(rng.choice(ACTS), rng.choice([*request.turn.calls, any_call(rng)]))
                self.agreed |= act.kind == "yes"
                yield act
            elif chance < 0.97:
                yield "Well now. "
            else:
                raise LLMError("down")


async def converse(seed):
    """Returns how many guarded calls ran. What was heard is judged from the replies alone."""
    rng = random.Random(seed)
    model = Erratic(rng)
    allowed, ran, started = Counter(), Counter(), Counter()

    def guarded(name, **options):
        async def run(a: int, b: int):
            ran[f"{name} {a} by {b}"] += 1
            for _ in range(rng.randrange(20)):
                await asyncio.sleep(0)
            if rng.random() < 0.2:
                raise ToolError("Not now.")

        return tool(run, name=name, read_back=f"{name} {{a}} by {{b}}", **options)

    async def look(a: int = 0, b: int = 0):
        return rng.choice(["It is fine.", {"fine": True}])

    talk = await dialogue([guarded("pay", confirm=True), guarded("dim"), tool(look, effect="read")], model)
    heard = heard_before = []
    for _ in range(40):
        text, model.agreed = rng.choice(["Yes", "Yes", "No", "Wait", "this", "that", "other", "more"]), False
        turn = Turn(text)
        answering = asyncio.create_task(talk.answer(turn, lambda piece: None, rng.random() < 0.3))
        if rng.random() < 0.2:
            for _ in range(rng.randrange(1, 12)):
                await asyncio.sleep(0)
            answering.cancel()
        await asyncio.wait([answering])
        assert answering.cancelled() or answering.result() is None

        if turn.transcript != text:  # two halves answer what was heard before the first
            heard = heard_before
        made = Counter(
            "{} {a} by {b}".format(one.name, **one.arguments)
            for one in turn.calls
            if one.name in ("pay", "dim") and one.failure != "arguments"
        )
        given = Counter(heard if text == "Yes" or model.agreed else [])
        assert not made - given, (seed, list(talk.history)[-3:])
        allowed, started = allowed + given, started + made

        read_back, heard_before = READ_BACK.search(turn.reply), heard
        heard = read_back[1].split(", and ") if read_back else []
        if answering.cancelled() or rng.random() < 0.2:
            played = turn.reply[: rng.randint(0, len(turn.reply))]
            talk.cut_off(turn, played)
            heard = heard if read_back and len(played) >= read_back.end(1) else []
        if rng.random() < 0.1:
            talk.announce("Your timer is done.")
            heard = []
    await talk.aclose()
    assert ran == started and not ran - allowed, seed
    return ran.total()


async def test_a_guarded_call_runs_only_on_a_yes_to_its_heard_read_back_and_only_once():
    assert sum([await converse(seed) for seed in range(60)]) > 60


def test_a_step_changes_neither_its_state_nor_its_event():
    def pay(a: int, b: int): ...

    rng, state = random.Random(0), State()
    setting = Setting(Toolbox([tool(pay, confirm=True), tool(pay, name="dim")]), ENGLISH, dt.date(2030, 1, 1))
    for _ in range(300):
        act = DialogueAct(rng.choice(ACTS), any_call(rng))
        event = rng.choice([any_call(rng), any_call(rng), act, ModelDone(), TurnOver("Hm."), CutShort()])
        before = repr((state, event))
        following, _ = step(state, event, setting)
        assert repr((state, event)) == before
        state = following
