"""Whisper listens to Piper read out amounts, times, dates and codes."""

import argparse
import datetime as dt
import random
import re
from collections.abc import Iterator

from rigs import Scripted

from sayso import Agent
from sayso.values import Sentence
from trials.hearing import share

EACH = 20
Reply = tuple[str, str]  # the text, and a pattern for what was heard, with numbers as digits and no spaces or marks


def amounts(chance: random.Random) -> Iterator[Reply]:
    whole, cents, large = chance.randint(2, 499), chance.randint(10, 99), chance.randint(1001, 98000)
    yield f"That comes to ${whole}.{cents}.", rf"(?<!\d){whole}(dollars(and)?)?{cents}(?!\d)"
    yield f"Your balance is {large:,} EUR.", rf"(?<!\d){large}(?!\d)"
    yield f"It is -{cents // 3}°C outside.", rf"(minus|-){cents // 3}(?!\d)"
    yield f"We used {whole}.{cents % 9 + 1} kWh.", rf"(?<!\d){whole}(point)?{cents % 9 + 1}(?!\d)"


def times(chance: random.Random) -> Iterator[Reply]:
    hour, minute = chance.randint(1, 11), chance.randrange(5, 60, 5)
    yield f"We open at {hour}:00.", rf"(?<!\d){hour}(00)?(?!\d)"
    yield f"It leaves at {hour + 12}:{minute:02}.", rf"(?<!\d)({hour + 12}0?{minute}(?!\d)|{hour}0?{minute}pm)"
    yield f"Come at {hour}:{minute:02} AM.", rf"(?<!\d){hour}0?{minute}am"
    yield f"It ends at {hour} p.m. today.", rf"(?<!\d){hour}(00)?pm"


def dates(chance: random.Random) -> Iterator[Reply]:
    day = dt.date(2000, 1, 1) + dt.timedelta(chance.randrange(14000))
    month, ordinal = f"{day:%B}".lower(), f"{day.day}(st|nd|rd|th)?"
    either = rf"({month}(the)?{ordinal}|(?<!\d){ordinal}(of)?{month})"
    yield f"It is due on {day.isoformat()}.", f"{either}{day.year}"
    yield f"She starts on {day:%B} {day.day}, {day.year}.", f"{either}{day.year}"
    yield f"See you on {day:%A, %B} {day.day}.", f"{day:%A}".lower() + either
    yield f"They moved here in {day.year - 60}.", rf"(?<!\d){day.year - 60}(?!\d)"


def codes(chance: random.Random) -> Iterator[Reply]:
    pin, order, phone = (f"{chance.randrange(10**size):0{size}}" for size in (4, 6, 4))
    ticket = "".join(chance.sample("HKLQRWXJ", 2)) + str(chance.randint(100, 999))
    yield f"The locker code is {pin}.", rf"(?<!\d){pin}(?!\d)"
    yield f"Order {order} has shipped.", rf"(?<!\d){order}(?!\d)"
    yield f"Call us on 415-555-{phone}.", f"415555{phone}"
    yield f"Your reference is {ticket}.", ticket.lower()


async def run(args: argparse.Namespace) -> list[str]:
    chance, findings = random.Random(args.seed), []
    agent = Agent(llm=Scripted({}))
    await agent.start()
    for kind in amounts, times, dates, codes:
        outcomes: dict[str, object] = {}
        while len(outcomes) < EACH:
            for text, pattern in list(kind(chance))[: EACH - len(outcomes)]:
                heard = agent.transcribe_recording(agent.speaker.speak_for_whisper(text))
                letters = re.sub(r"(?<=\d)-|[^\w-]", "", "".join(Sentence(heard).keys))
                outcomes[text] = bool(re.search(pattern, letters)) or heard
        findings.append(share(outcomes, f"{kind.__name__} come back right"))
    return findings
