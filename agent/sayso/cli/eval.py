"""Score the agent on a suite. Single cases run no tool; whole calls run the real ones."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from sayso.cli.output import add_json, print_json, printable, signature
from sayso.errors import SaysoError

if TYPE_CHECKING:
    from sayso.agent import Agent
    from sayso.evaluation import App, Case, Channel, Script, Verdict


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--suite", required=True, metavar="FILE.jsonl", help="the cases, one JSON object a line")
    parser.add_argument("--min", type=float, default=0, metavar="SHARE", help="exit with 1 below this, such as 0.9")
    parser.add_argument("--spoken", action="store_true", help="have a second voice speak the lines of whole calls")
    parser.add_argument("--telephone", action="store_true", help="pass the audio through a telephone channel")
    parser.add_argument("--snr", type=float, metavar="DB", help="mix in noise at this signal-to-noise ratio")
    parser.add_argument("--noise", metavar="PATH", help="a recording or a folder of them (default: pink noise)")
    add_json(parser)


async def run(args: argparse.Namespace, agent: Agent) -> int:
    from sayso.evaluation import Case, Channel, Script, read_suite

    if not 0 <= args.min <= 1:
        raise SaysoError(f"--min is a share from 0 to 1, not {args.min:g}.")
    if args.noise and args.snr is None:
        raise SaysoError("--noise needs a level, such as --snr 12.")
    suite = read_suite(args.suite)
    channel = Channel(args.telephone, args.snr, args.noise)
    if scripts := [one for one in suite if isinstance(one, Script)]:
        right = await _score_calls(args, scripts, channel)
    elif args.spoken:
        raise SaysoError("--spoken is for whole calls. Give a single case an `audio` file.")
    else:
        right = await _score_cases(args, agent, [one for one in suite if isinstance(one, Case)], channel)
    return int(right < args.min * len(suite) - 1e-9)


async def _score_cases(args: argparse.Namespace, agent: Agent, cases: list[Case], channel: Channel) -> int:
    from tqdm import tqdm

    from sayso.evaluation import Outcome, summary, try_cases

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
    return sum(outcome.right for outcome in outcomes)


async def _score_calls(args: argparse.Namespace, scripts: list[Script], channel: Channel) -> int:
    import asyncio

    from tqdm import tqdm

    from sayso.evaluation import Caller, summarise_calls

    if not args.app:
        raise SaysoError("Whole calls run real tools, so name the app: sayso eval APP.py --suite FILE.jsonl.")
    caller = Caller()
    if args.spoken or args.telephone or args.snr is not None:
        from sayso.cli.demo import CALLER
        from sayso.models import voice_path
        from sayso.speech.voice import Voice

        caller = Caller(Voice(await asyncio.to_thread(voice_path, CALLER), steady=True).speak_for_whisper, channel)
    needs_state = any(script.state for script in scripts)
    verdicts: list[Verdict] = []
    for script in tqdm(scripts, desc="Evaluating", unit="call", leave=False, disable=None):
        verdicts.append(await caller.call(lambda: _fresh_app(args, needs_state), script))
        if args.json:
            print_json(args, verdicts[-1].describe())
        if not sys.stderr.isatty() and len(verdicts) % 10 == 0:
            print(f"{len(verdicts)} of {len(scripts)} calls", file=sys.stderr)
    for verdict in verdicts:
        if not verdict.right:
            print(printable(f"FAIL {verdict.script.id}"))
            for fault in verdict.faults:
                print(printable(f"  {fault}"))
    print(summarise_calls(verdicts))
    return sum(verdict.right for verdict in verdicts)


def _fresh_app(args: argparse.Namespace, needs_state: bool) -> App:
    """Runs the app's files again, and the modules beside them, so that no call sees what another did."""
    from sayso.cli import OPTIONS
    from sayso.cli.app import load_app
    from sayso.evaluation import App
    from sayso.toolbox import Toolbox

    files = [Path(file).expanduser().absolute() for file in args.app]
    folders = {file.parent for file in files}
    for name, module in list(sys.modules.items()):
        if name != "__main__" and (file := _source(module)) and file.parent in folders:
            del sys.modules[name]
    agent = load_app(args.app)
    for option in OPTIONS:
        if value := getattr(args, option, None):
            setattr(agent, option, value)
    agent.transcripts = ""
    modules = {_source(module): module for module in list(sys.modules.values())}
    state = next((one for file in files if callable(one := getattr(modules.get(file), "state", None))), None)
    if needs_state and not state:
        raise SaysoError(f"The suite checks `state`, so {args.app[0]} needs a function state() that returns a dict.")
    if state:  # in a file with no agent, every public function has become a tool
        agent.toolbox = Toolbox(one for one in agent.toolbox.sources if getattr(one, "name", "") != "state")
    return App(agent, state or dict)


def _source(module: ModuleType) -> Path | None:
    file = getattr(module, "__dict__", {}).get("__file__")  # asking a lazy module for an attribute would import it
    return Path(file) if isinstance(file, str) and file.endswith(".py") else None
