"""Score the agent on a suite. No tool is executed."""

from __future__ import annotations

import argparse
import json
import sys
from typing import TYPE_CHECKING

from sayso.cli.output import add_json, print_json, printable, signature
from sayso.errors import SaysoError

if TYPE_CHECKING:
    from sayso.agent import Agent


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--suite", required=True, metavar="FILE.jsonl", help="the cases, one JSON object a line")
    parser.add_argument("--min", type=float, default=0, metavar="SHARE", help="exit with 1 below this, such as 0.9")
    parser.add_argument("--telephone", action="store_true", help="pass the audio through a telephone channel")
    parser.add_argument("--snr", type=float, metavar="DB", help="mix in noise at this signal-to-noise ratio")
    parser.add_argument("--noise", metavar="PATH", help="a recording or a folder of them (default: pink noise)")
    add_json(parser)


async def run(args: argparse.Namespace, agent: Agent) -> int:
    from tqdm import tqdm

    from sayso.evaluation import Channel, Outcome, read_suite, summary, try_cases

    if not 0 <= args.min <= 1:
        raise SaysoError(f"--min is a share from 0 to 1, not {args.min:g}.")
    if args.noise and args.snr is None:
        raise SaysoError("--noise needs a level, such as --snr 12.")
    cases = read_suite(args.suite)
    channel = Channel(args.telephone, args.snr, args.noise)
    agent.transcripts = ""
    await agent.start(speech=any(step.audio for case in cases for step in case.steps))
    outcomes: list[Outcome] = []
    with tqdm(desc="Evaluating", total=len(cases), unit="case", leave=False, disable=None) as progress:
        async for outcome in try_cases(agent, cases, channel):
            outcomes.append(outcome)
            progress.update()
            if args.json:
                print_json(args, {"id": outcome.case.id, **outcome.turn.describe()})
            if not sys.stderr.isatty() and len(outcomes) % 10 == 0:
                print(f"{len(outcomes)} of {len(cases)} cases", file=sys.stderr)
    for outcome in outcomes:
        if not outcome.right:
            print(printable(f"FAIL {outcome.case.id}"))
            print(printable(f"  heard     {outcome.turn.transcript}"))
            print(printable(f"  expected  {json.dumps(outcome.step.expect, ensure_ascii=False)}"))
            print(printable(f"  called    {', '.join(map(signature, outcome.turn.calls)) or 'nothing'}"))
    print(summary(outcomes))
    return int(sum(outcome.right for outcome in outcomes) < args.min * len(outcomes) - 1e-9)
