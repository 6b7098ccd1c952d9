"""A language model that does as a test tells it."""

import copy
import inspect


class Scripted:
    """`answers` maps a transcript to rounds. A round is a list of calls, text, errors to raise and things to await."""

    def __init__(self, answers):
        self.answers = answers
        self.scenes = []

    async def warm(self, instructions, tools):
        pass

    async def aclose(self):
        pass

    async def respond(self, scene):
        self.scenes.append(scene)
        rounds = self.answers(scene.turn.transcript) if callable(self.answers) else self.answers[scene.turn.transcript]
        at = scene.memory["round"] = scene.memory.get("round", 0) + 1 if scene.turn.calls else 0
        for item in rounds[at] if at < len(rounds) else []:
            if isinstance(item, Exception):
                raise item
            if inspect.iscoroutinefunction(item):
                await item()
            else:
                yield copy.deepcopy(item)
