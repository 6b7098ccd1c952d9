"""How soon Sayso, stock LiveKit Agents and stock Pipecat answer, on the same models.

    uv run python benchmarks/answers.py --gguf FILE [--stacks ...] [--rows ...] [--count 30] [--out answers.json]
    uv run python benchmarks/answers.py --combine one.json two.json --out answers.json

Each stack runs alone, in processes of its own, and takes each question as a new AudioSocket call at real speed, after
one question that is not counted. Answer time runs from the last audible frame sent to the first audible frame received;
in a chain, the first after its last call. Beside the JSON go a chart (.svg) and the stacks' logs (.log).

The first run installs each peer in an environment of its own. The peers need llama-server on PATH, and SmolLM3-3B as
a GGUF. They read their prompt after their start has been timed. Sayso reads it in its first start with a set of tools,
and later starts find it on disk.
"""

import argparse
import asyncio
import sys
from pathlib import Path

from peers import report, rows
from peers.chart import chart
from peers.questions import WARM_UP, WRITTEN
from peers.stacks import HERE, STACKS, launch
from peers.timing import Turn, ask

EVERYDAY = HERE / "everyday.py"


def plan(args: argparse.Namespace) -> dict[Path, list[rows.Question]]:
    """The questions by tools file, since each file takes a launch."""
    chosen = slice(args.skip, args.skip + args.count)
    questions: dict[Path, list[rows.Question]] = {}
    for row in dict.fromkeys(args.rows or [*WRITTEN, *(["speakers"] if args.suite else [])]):
        if row == "speakers":
            tools, asked = args.suite_tools or args.suite.with_suffix(".py"), rows.recorded(row, args.suite, chosen)
        else:
            tools, asked = args.tools if row == "sentence" else EVERYDAY, rows.written(row, chosen)
        if not tools.is_file():
            raise SystemExit(f"{tools} does not exist.")
        if asked:
            questions.setdefault(tools.resolve(), []).extend(asked)
    return questions


async def measure(args: argparse.Namespace) -> list[Turn]:
    turns: list[Turn] = []
    questions, warm_up = plan(args), rows.spoken("talk", WARM_UP, [])
    with args.out.with_suffix(".log").open("w") as log:
        for name in dict.fromkeys(args.stacks):
            for tools, asked in questions.items():
                async with launch(name, tools, args.gguf, log) as stack:
                    await ask(stack, warm_up)
                    for question in asked:
                        turns.append(turn := await ask(stack, question))
                        report.save(turns, args.out)  # a run that is stopped keeps what it has measured
                        verdict = "right" if turn.right else "wrong"
                        print(name, turn.row, turn.answer_s, verdict, turn.question, "->", turn.said, file=sys.stderr)
    return turns


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--stacks", nargs="+", choices=STACKS, default=list(STACKS))
    parser.add_argument("--gguf", type=Path, metavar="FILE", help="SmolLM3-3B, for the peers")
    parser.add_argument("--rows", nargs="+", choices=report.ROWS, help="default: all; speakers needs --suite")
    parser.add_argument("--count", type=int, default=30, help="questions a row")
    parser.add_argument("--skip", type=int, default=0, help="start this far into each row, to run it in parts")
    parser.add_argument("--tools", type=Path, default=EVERYDAY, help="another file of the sentence row's seven tools")
    parser.add_argument("--suite", type=Path, help="a `sayso eval` suite of recordings, for the speakers row")
    parser.add_argument("--suite-tools", type=Path, help="its tools (default: the .py file beside it)")
    parser.add_argument("--combine", type=Path, nargs="+", metavar="JSON", help="report on saved runs; measure nothing")
    parser.add_argument("--out", type=Path, default=Path("answers.json"), help="file for every turn's figures")
    args = parser.parse_args()
    if "speakers" in (args.rows or ()) and not args.suite:
        parser.error("the speakers row needs --suite")
    if set(args.stacks) != {"sayso"} and not (args.gguf or args.combine):
        parser.error("the peers need --gguf")
    args.out.parent.mkdir(parents=True, exist_ok=True)
    turns = report.load(args.combine) if args.combine else asyncio.run(measure(args))
    report.save(turns, args.out)
    groups = report.grouped(turns)
    args.out.with_suffix(".svg").write_text(chart(groups))
    print(report.table(groups))


if __name__ == "__main__":
    main()
