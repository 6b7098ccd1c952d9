"""A language model that does as a test tells it."""

import copy
import inspect


class Scripted:
    """`answers` maps a transcript to rounds. A round lists calls, acts, text, errors to raise and things to await."""

    def __init__(self, answers):
        self.answers = answers
        self.requests = []
        self.read = []  # the replies in the history, at each reading ahead

    async def warm(self, instructions, tools):
        pass

    def only_reads(self, tool):
        return tool.effect == "read"

    async def read_ahead(self, request):
        self.read.append([turn.reply for turn in request.history])

    async def aclose(self):
        pass

    async def respond(self, request):
        self.requests.append(request)
        said = request.turn.transcript
        rounds = self.answers(said) if callable(self.answers) else self.answers.get(said, [])
        at = request.memory["round"] = request.memory.get("round", 0) + 1 if request.turn.calls else 0
        for item in rounds[at] if at < len(rounds) else []:
            if isinstance(item, Exception):
                raise item
            if inspect.iscoroutinefunction(item):
                await item()
            else:
                yield copy.deepcopy(item)
