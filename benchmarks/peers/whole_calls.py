"""Whole scripted calls, typed to a stock LiveKit AgentSession and judged as `sayso eval` judges them.

    uv run --with livekit-plugins-openai==1.8.9 python -m benchmarks.peers.whole_calls --gguf FILE SUITE.jsonl...

A suite's app is the .py file beside it, and its real tools are run. Each call is added to --out as it ends, and a call
that is there already is not made again. llama-server's log goes beside that file.

The agent has no read-backs of its own, so it is told which tools to confirm. The caller says yes, once, when a reply
ends in a question and a change that the turn's `calls` hold is still to be made.
"""

import argparse
import asyncio
import datetime as dt
import json
import statistics
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path
from typing import Any

import time_machine
from livekit import agents
from livekit.agents.voice.agent_session import SessionConnectOptions
from livekit.plugins import openai

from sayso import Agent
from sayso.cli.eval import _fresh_app
from sayso.errors import SaysoError
from sayso.evaluation import App, Script, Verdict, read_suite, summarise_calls
from sayso.evaluation.caller import YES
from sayso.evaluation.verdict import Exchange, judge, snapshot
from sayso.llm import Turn
from sayso.toolbox import Call, Context, Tool

from .journal import MANNER
from .llm_server import TIMEOUT, free_url, llama_server

MAX_TOOL_STEPS = 5  # the default of 3 would cut a long chain short
Json = dict[str, Any]


class Suite:
    def __init__(self, file: Path) -> None:
        self.file = file.resolve()
        self.scripts = [one for one in read_suite(file) if isinstance(one, Script)]
        if not self.scripts:
            raise SaysoError(f"{file} holds no whole calls.")
        # A script leaves its turns' `calls` out, since they are not scored.
        rows = [json.loads(line) for line in file.read_text("utf-8-sig").split("\n") if line.strip()]
        self.references = {row["id"]: [turn.get("calls", []) for turn in row["turns"]] for row in rows}

    @asynccontextmanager
    async def app(self, script: Script) -> AsyncIterator[App]:
        """Afresh and on the script's date, with none of Sayso's models."""
        with time_machine.travel(script.start.timestamp()) if script.start else nullcontext():
            app = _fresh_app(argparse.Namespace(app=[str(self.file.with_suffix(".py"))]), bool(script.state))
            async with app.agent.toolbox:
                yield app

    async def changing_tools(self) -> set[str]:
        """Those that are marked so, and those that change the app's state when the suite's own `calls` are made."""
        names: set[str] = set()
        for script in self.scripts:
            async with self.app(script) as app:
                names |= {tool.name for tool in app.agent.tools if tool.confirm or tool.effect == "write"}
                context = Context(transfer=lambda number: None)
                async with context.cleanup:
                    for call in (call for calls in self.references[script.id] for call in calls):
                        before = snapshot(app.state)
                        await app.agent.toolbox.run(Call(call["name"], call.get("arguments", {})), context)
                        if snapshot(app.state) != before:
                            names.add(call["name"])
        return names


def instructions(agent: Agent) -> str:
    text = f"{agent.briefing}\nToday is {dt.date.today():%A %d %B %Y}.\n{MANNER}"
    if names := ", ".join(tool.name for tool in agent.tools if tool.confirm):
        text += f"\nBefore you call {names}, read the details back, ask the caller to confirm, and wait for a yes."
    return text


def owes_yes(turn: Turn, wanted: set[str], changing: set[str], confirmed: set[str]) -> bool:
    """`wanted` names the turn's reference calls. One that needs a yes is owed it after other changes too."""
    ran = {call.name for call in turn.calls if call.failure != "arguments"}
    waiting = (wanted & changing and not ran & changing) or (wanted & confirmed) - ran
    return bool(waiting) and turn.reply.rstrip().endswith("?")


async def converse(app: App, script: Script, references: list[list[Json]], changing: set[str], url: str) -> Verdict:
    exchanges: list[Exchange] = []
    context = Context(say=lambda text: exchanges[-1].announced.append(text), transfer=lambda number: None)

    def function_tool(tool: Tool) -> agents.llm.Tool:
        async def run(raw_arguments: dict[str, object]) -> str:
            exchanges[-1].turns[-1].calls.append(call := Call(tool.name, raw_arguments))
            await app.agent.toolbox.run(call, context)
            if call.error is not None:
                raise agents.ToolError(call.public_outcome)
            return call.result

        return agents.function_tool(run, raw_schema=tool.describe())

    async def say(text: str) -> Turn:
        exchanges[-1].turns.append(turn := Turn(text))
        started = time.monotonic()
        result = await session.run(user_input=text)
        turn.timings["whole"] = time.monotonic() - started
        said = [event.item for event in result.events if event.type == "message"]
        turn.reply = " ".join(item.text_content or "" for item in said if item.role == "assistant")
        return turn

    today = {"chat_template_kwargs": {"today": f"{dt.date.today():%d %B %Y}"}}  # the server keeps the real clock
    model = openai.LLM(
        model="local", base_url=url, api_key="unused", temperature=0, parallel_tool_calls=True, extra_body=today
    )
    patient = SessionConnectOptions(llm_conn_options=agents.APIConnectOptions(timeout=TIMEOUT, max_retry=0))
    session = agents.AgentSession[None](
        llm=model,
        vad=None,
        turn_handling={"turn_detection": "manual"},
        max_tool_steps=MAX_TOOL_STEPS,
        conn_options=patient,
    )
    agent = agents.Agent(instructions=instructions(app.agent), tools=list(map(function_tool, app.agent.tools)))
    confirmed = {tool.name for tool in app.agent.tools if tool.confirm}
    before = snapshot(app.state)
    async with context.cleanup, model, session:
        await session.start(agent, record=False, session_host=False)
        for line, following, calls in zip(script.lines, [*script.lines[1:], None], references, strict=True):
            exchanges.append(Exchange(line))
            turn = await say(line.say)
            scripted = following and following.at_read_back
            if not scripted and owes_yes(turn, {call["name"] for call in calls}, changing, confirmed):
                await say(YES)
    return judge(script, exchanges, before, snapshot(app.state))


def saved(out: Path) -> dict[tuple[str, str | int], Json]:
    rows = map(json.loads, out.read_text("utf-8").splitlines() if out.exists() else ())
    return {(row["suite"], row["id"]): row for row in rows}


async def play(suites: list[Suite], gguf: Path, out: Path) -> None:
    done = saved(out)
    left = {suite: [one for one in suite.scripts if (str(suite.file), one.id) not in done] for suite in suites}
    if not any(left.values()):
        return
    changing = {suite: await suite.changing_tools() for suite in suites}
    with out.with_suffix(".log").open("a") as log, out.open("a", encoding="utf-8") as results:
        async with llama_server(gguf, free_url(), log) as server:
            for suite, scripts in left.items():
                for script in scripts:
                    async with suite.app(script) as app:
                        verdict = await converse(app, script, suite.references[script.id], changing[suite], server.url)
                    seconds = [round(turn.timings["whole"], 2) for one in verdict.exchanges for turn in one.turns]
                    row = {"suite": str(suite.file), **verdict.describe(), "seconds": seconds}
                    print(json.dumps(row, default=str), file=results, flush=True)
                    print(suite.file.stem, script.id, "right" if verdict.right else "wrong", seconds, file=sys.stderr)


def report(suites: list[Suite], out: Path) -> None:
    done, verdicts, seconds, unparsed = saved(out), [], [], 0
    for suite in suites:
        for script in suite.scripts:
            if row := done.get((str(suite.file), script.id)):
                verdicts.append(Verdict(script, [], row["faults"], row["wrong_change"]))
                seconds += row["seconds"]
                unparsed += sum('"arguments":' in turn["reply"] for turn in row["turns"])
                if row["faults"]:
                    print(f"FAIL {script.id}", *row["faults"], sep="\n  ")
    if not verdicts:
        raise SaysoError(f"{out} holds no call of these suites.")
    print(summarise_calls(verdicts))
    print(f"median {statistics.median(seconds):.1f} s a turn, to the whole reply")
    if unparsed:
        print(f"{unparsed} replies were calls that came back as text, so the score may be the template's fault.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("suites", type=Path, nargs="+", metavar="SUITE.jsonl")
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--gguf", type=Path, metavar="FILE", help="SmolLM3-3B")
    source.add_argument("--report", action="store_true", help="sum up the calls in --out, and make no more")
    parser.add_argument("--out", type=Path, default=Path("whole_calls.jsonl"), help="file for every call's turns")
    args = parser.parse_args()
    try:
        suites = [Suite(file) for file in args.suites]
        if args.gguf:
            asyncio.run(play(suites, args.gguf, args.out))
        report(suites, args.out)
    except SaysoError as error:
        raise SystemExit(str(error)) from error
    except agents.APIError as error:  # a server that has failed must not be scored as an agent that said nothing
        raise SystemExit(f"llama-server failed: {error}. See {args.out.with_suffix('.log')}.") from error


if __name__ == "__main__":
    main()
