"""List the models, or download those that the options name."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sayso.agent import Agent


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=["list", "pull"])


async def run(args: argparse.Namespace, agent: Agent) -> None:
    import asyncio

    from sayso import models
    from sayso.cli.demo import CALLER

    if args.action == "list":
        for entry in models.catalogue():
            notes = ["default"] * (entry.name in models.DEFAULTS.values())
            notes += ["on disk"] * models.is_cached(entry.kind, entry.name)
            print(f"{entry.kind:<9}{entry.name:<23}{entry.megabytes:>5} MB  {entry.licence:<12}{', '.join(notes)}")
        print(f"They are kept in {models.cache_dir()}.")
        return
    wanted = [(models.stt_path, agent.stt), (models.voice_path, agent.chosen_voice), (models.voice_path, CALLER)]
    if not agent.llm_url:
        wanted += [(models.embedder_path, models.DEFAULTS["embedder"]), (models.llm_path, str(agent.llm))]
    for locate, name in wanted:
        print(path := await asyncio.to_thread(locate, name))
        if locate is models.voice_path:
            await asyncio.to_thread(models.voice_halves, path)
