"""How results that are data are put into words."""

import json
import random

import pytest

from sayso import Agent, Call, tool
from sayso.llm.guided.embedder import Embedder
from sayso.llm.guided.records import tell_record
from sayso.models import embedder_path

pytestmark = pytest.mark.models


async def told(result, question="Look up flight 52.", **options):
    @tool(**options)
    def look_up_flight(flight_number: int):
        """Look up a flight."""
        return result

    async with Agent(tools=[look_up_flight]) as agent:
        return (await agent.reply(question)).reply


@pytest.mark.parametrize(
    ("result", "reply"),
    [
        ({"flight_number": 52, "status": "on_time"}, "The status for flight 52 is on time."),
        ({"ok": True, "gate": "B", "delay_min": 1}, "The gate for flight 52 is B and the delay is 1 minute."),
        ({"is_cancelled": False, "seats_left": 3}, "Flight 52 is not cancelled and there are 3 seats left."),
        ({"departs_at": "9:40", "has_wifi": False}, "Flight 52 departs at 9:40 and it has no wifi."),
        ({"cabin": {"temp_c": -3.456}}, "The cabin temp for flight 52 is -3.46 degrees Celsius."),
        ({"meals": ["fish", "pasta", "salad"]}, "The meals for flight 52 are fish, pasta and salad."),
        ({"found": False}, "I found nothing for flight 52."),
    ],
)
async def test_a_record_becomes_a_sentence(result, reply):
    assert await told(result) == reply


async def test_of_a_large_record_what_was_asked_for_comes_first():
    record = dict.fromkeys(["id", "airline", "aircraft", "origin", "pilot", "terminal", "belt"], "X") | {"gate": 14}
    assert (await told(record, "Which gate is flight 52 at?")).startswith("The gate for flight 52 is 14")


async def test_the_model_words_what_the_rules_cannot_and_keeps_its_numbers():
    reply = await told({"gate": 14, "delay": -12.5}, speak="worded")
    assert "14" in reply
    assert "12.5" in reply
    assert not set(reply) & set('{}"_')


def test_any_record_is_told_with_all_its_numbers_or_left_to_the_model():
    chance, embedder, spoken = random.Random(0), Embedder(embedder_path()), 0
    parts = ["is", "has", "in", "at", "days", "usd", "min", "c", "total", "price", "open", "7", "", "é", "who"]
    values = [True, False, None, 0, 1, 41, -2.5, "", "red", [], [3, "a"], {"": 9}, {}]
    for _ in range(500):
        record = {"_".join(chance.sample(parts, chance.randint(1, 3))): chance.choice(values) for _ in range(2)}
        if text := tell_record(Call("look", {}, json.dumps(record)), "What is it?", embedder):
            spoken += 1
            assert all(str(value) in text for value in record.values() if type(value) in (int, float)), record
    assert spoken > 50
