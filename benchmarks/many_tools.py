"""Unrelated tools to load beside an agent's own, to see what a crowd costs.

sayso eval APP benchmarks/many_tools.py --suite FILE
"""

import os
from itertools import islice, product

from sayso import Agent, Context, Tool

THINGS = [
    *("invoice", "support ticket", "employee record", "wiki page", "blog post", "database backup", "virtual machine"),
    *("library loan", "prescription", "lab sample", "insurance claim", "parking permit", "gym class", "photo album"),
    *("firewall rule", "pull request", "job advert", "lesson plan", "vet visit", "garden bed", "knitting pattern"),
    *("chess game", "survey", "contract", "badge", "warehouse shelf", "newsletter", "dashboard", "domain name"),
    *("coupon", "expense report", "spreadsheet", "slide deck", "password", "certificate", "workout", "donation"),
    *("museum pass", "lease", "patent", "bookmark", "podcast", "sensor", "printer", "glossary term", "volunteer"),
    *("manuscript", "hiking trail", "beehive", "wine bottle", "tax form", "floor plan", "exam", "grant", "logo"),
    *("seed packet", "board game", "aquarium", "telescope", "costume"),
]
ACTIONS = {
    "create": "Create a new {}.",
    "find": "Look up a {} by its name.",
    "delete": "Delete a {}.",
    "rename": "Change the name of a {}.",
    "share": "Share a {} with the team.",
}
PARAMETERS = {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]}


async def _run(arguments: dict[str, object], context: Context) -> str:
    return f"That is done for {arguments['name']}."


def many_tools(count: int) -> list[Tool]:
    """Up to 300, spread over as many subjects as possible."""
    pairs = islice(product(ACTIONS.items(), THINGS), count)
    return [
        Tool(f"{verb}_{thing.replace(' ', '_')}", text.format(thing), PARAMETERS, _run) for (verb, text), thing in pairs
    ]


agent = Agent(tools=many_tools(int(os.environ.get("TOOL_COUNT", "90"))))
