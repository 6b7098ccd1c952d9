"""How a conversation holds up against pauses, noise, short words, echo and interruptions.

    uv run python benchmarks/robustness.py --data FOLDER [TRIAL...]

FOLDER has noise/, digits-8k/ and read-speech/, each with a manifest.jsonl that names its clips. Audio is played at real
speed into a real conversation. Each miss is printed on standard error.
"""

import argparse
import asyncio
import logging
from pathlib import Path

from trials import echo, hearing, pauses, readback

TRIALS = {
    "pauses": pauses.run,
    "noise": hearing.noise,
    "digits": hearing.digits,
    "interruptions": hearing.interruptions,
    "echo": echo.run,
    "readback": readback.run,
}


async def main(args: argparse.Namespace) -> None:
    logging.getLogger("livekit").setLevel(logging.ERROR)
    for name in args.trials or TRIALS:
        for finding in await TRIALS[name](args):
            print(f"{name}: {finding}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("trials", nargs="*", metavar="TRIAL", help=f"default: all of {', '.join(TRIALS)}")
    parser.add_argument("--data", type=Path, default=Path("data"), metavar="FOLDER")
    parser.add_argument("--seed", type=int, default=0, help="for the places of pauses and the values read back")
    asyncio.run(main(parser.parse_args()))
