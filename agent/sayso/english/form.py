"""What kind of thing a sentence is: an order, a question, a remark, a yes."""

import re
from itertools import pairwise

from sayso.english import lexicon as words
from sayso.english.sentence import BREATH, Sentence, unjoin

FOLLOW_UP = r"(?:and )?(?:what|how) about|(?:and )?(?:do )?(?:the )?same|(?:but )?(?:make|change) (?:it|that)(?: to)?"
CORRECTION = r"no(?: wait)?|i meant?|sorry|actually|make (?:that|it)|(?:or )?rather|scratch that|wait"
_JOINTS = "because|but|which|while|when|where|and|or|such|by|with|for|from|to|in|as|a|an|the"
_BREATH = re.compile(rf"^(\s*(?:[\w'-]+ ){{3,}}?(?!(?:{_JOINTS}|of|on|at|up)\b)[a-zA-Z'-]+)(?= (?:{_JOINTS})\b)")


def is_only(said: Sentence, pattern: str, beside: str) -> bool:
    """A few words that match the pattern, with nothing else but what may stand beside them."""
    line = " ".join(said.keys) + " "
    return len(said) < 12 and said.has(pattern) and bool(re.fullmatch(rf"(?:(?:{pattern}|{beside}) )+", line))


def is_greeting(said: Sentence) -> bool:
    """A greeting and nothing else, or no words at all."""
    beside = "please|thanks|thank you|oh|um|uh|well|there|again"
    return not said.words or is_only(said, r"hi|hello|hey|good (?:morning|afternoon|evening)", beside)


def verb(said: Sentence) -> str:
    """The first word that does not merely frame a request. In an order, that is its verb."""
    return next((key for key in lead(said.keys) if key not in words.FRAME), "")


def without_asking(text: str) -> str:
    """Less the verbs that say only that something is to be found out."""
    verbs = "get|check|find|look up|tell|describe|explain|ask|fetch|retrieve|return"
    return re.sub(rf"(?i)\b(?:{verbs})s?\b ?", "", text) or text


def is_unfinished(said: Sentence) -> bool:
    """It ends where no sentence can."""
    if not said.words:
        return False
    last = said.words[-1]
    hanging = (words.PREPOSITIONS | words.DETERMINERS | words.JOINERS | words.MODALS) - {"on", "this", "some"}
    hanging |= {"um", "uh", "er", "or", "but", "i", "i'd", "what's", "times", "minus", "divided", "between"}
    return last.key in hanging or last.pause in ("...", "…", "—")


def lead(keys: list[str]) -> list[str]:
    """The keys from the first word that matters."""
    first = next((index for index, key in enumerate(keys) if key not in words.OPENERS), len(keys))
    courtesy = keys[first : first + 2] in (["hang", "on"], ["hold", "on"], ["thank", "you"])
    return lead(keys[first + 2 :]) if courtesy else keys[first:]


def _phrases(said: Sentence) -> list[list[str]]:
    ends = sorted({0, len(said), *(index + 1 for index, word in enumerate(said.words) if word.pause)})
    return [phrase for start, end in pairwise(ends) if (phrase := lead(said.keys[start:end]))]


def _asks(keys: list[str]) -> bool:
    line = " ".join(keys)
    if re.match(r"(?:how|what) about|why don't|is it possible", line):
        return False
    polite = r"(?:(?:can|could|would|will) you |i (?:want|need|would like) to |i'd like to )?(?:please )?"
    indirect = polite + r"(?:(?:tell me|let me know)(?! when| in \d)|know|check|find out|explain|i wonder)\b"
    direct = r"(?:do|have) (?:you|i|we)\b|will (?!you)|(?:at|in|on|for|by) (?:what|which|how)\b"
    return keys[0] in words.QUESTION_WORDS or bool(re.match(f"{indirect}|{direct}", line))


def _states(keys: list[str]) -> bool:
    wishes = words.WISHES if {"would", "i'd", "we'd"} & set(keys) else words.WISHES - {"like"}
    return keys[0] in words.SUBJECTS and not wishes & set(keys)


def is_question(said: Sentence) -> bool:
    """It asks for information, and nowhere for something to be done."""
    phrases = _phrases(said)
    acts = words.CHANGING_VERBS | words.MODALS
    return any(map(_asks, phrases)) and not any(phrase[0] in acts and not _asks(phrase) for phrase in phrases)


def is_remark(said: Sentence) -> bool:
    phrases = _phrases(said)
    return (
        bool(phrases)
        and _states(phrases[0])
        and not ("?" in said.text or said.has("bye|goodbye") or any(map(_requests, phrases)))
    )


def hints_at_a_need(said: Sentence) -> bool:
    """A remark that tells of a lack, a failure or a plan: "We're out of soap", "I'll be ten minutes late"."""
    lack = r"\w+n't|cant|wont|cannot|not|no|nothing|out of|down to|low on|forgot(?:ten)?|lost|missing|broken|still"
    plan = r"\w+'ll|will|would|should|going to|in the mood|(?:i'm|we're) (?:after|trying|hoping|calling)|wondered"
    taste = r"like|love|hate|enjoy|prefer|mind|care|thanks|thank"
    return is_remark(said) and said.has(f"{lack}|{plan}") and not (said.has(taste) or is_about_you(said))


def undoes(said: Sentence) -> bool:
    """It asks for something to be stopped or taken away."""
    verbs = "|".join(words.UNDOING_VERBS)
    return said.has(rf"(?:{verbs})(?:l?ed|d)?|rid of|(?:turn|switch|call|take|shut)(?: \S+){{0,3}} off")


def reverses(text: str) -> bool:
    """It has a verb such as "unlock" or "unfreeze"."""
    return not words.CHANGING_VERBS.isdisjoint(re.findall(r"\bun([a-z]+)", text.lower()))


def _requests(keys: list[str]) -> bool:
    return _asks(keys) or keys[0] in words.VERBS | words.MODALS or (keys[0] in words.SUBJECTS and not _states(keys))


def is_request(said: Sentence) -> bool:
    """It stands alone as an order, a wish or a question."""
    return any(map(_requests, _phrases(said)))


def is_refusal(said: Sentence) -> bool:
    """It asks for something not to be done, or takes itself back."""
    objects = said.keys[:1] == ["no"] and (said.words[0].pause or not said.has("^no need"))
    keys = lead(said.keys[1:] if objects else said.keys)
    refusal = r"(?:(?:i|we|you) )?(?:don't|do not|never|no need|shouldn't)\b(?! forget| know)|(?:can|could) you not\b"
    retraction = r"(?:never mind|nevermind|(?:actually|no|wait) (?:don't|(?:forget|cancel|scratch) (?:it|that)))$"
    return bool(re.match(refusal, " ".join(keys)) or re.search(retraction, " ".join(keys)))


def is_follow_up(said: Sentence) -> bool:
    """It leans on the last request for its verb: "And in Paris?", "Make it three.", "No, Rome."."""
    if said.has(rf"^(?:\S+ ){{0,2}}(?:{FOLLOW_UP})"):
        return True
    rest = lead([key for key in said.keys if key not in ("no", "actually", "sorry", "but")])
    if rest[:2] in (["i", "meant"], ["i", "said"], ["i", "mean"]):
        return True
    fragment = bool(rest) and rest[0] not in words.SUBJECTS - {"the"} and not _requests(rest)
    return fragment and (len(rest) < len(said) or rest[0] in words.PREPOSITIONS or rest[-1] in ("too", "instead"))


def refers_back(said: Sentence) -> bool:
    return bool(words.REFERENCES & set(said.keys))


def ends_phrase(said: Sentence, index: int) -> bool:
    return index == len(said) - 1 or bool(said.words[index].pause) or said.keys[index + 1] in words.PREPOSITIONS


def descriptions(said: Sentence) -> list[range]:
    """Phrases that describe a thing in place of naming it: "where Sam lives", "Sam's town", "the bank Sam uses"."""
    patterns = [
        r"where (?:\S+ ){1,3}?(?:lives?|works?|stays?|is|are)",
        r"where [a-z]+ [a-z]+$",
        r"[a-z]+'s [a-z]+",
        r"the [a-z]+ [a-z]+ [a-z]+s",
    ]
    spans = [span for pattern in patterns for _, span in said.find(pattern)]
    named = [span for span in spans if any(said.words[at].text[0].isupper() for at in span if at)]
    named = [span for span in named if said.words[span[-1]].text.islower()]  # not "St John's Wood"
    return [span for span in named if span.start and said.keys[span.start] not in words.FRAME - {"the"}]


def with_breath(text: str) -> str:
    """Marks the first place, four words or more into a text, where a speaker could take a breath."""
    return _BREATH.sub(rf"\1{BREATH}", text)


def is_next_step(said: Sentence) -> bool:
    return said.has("^(?:and )?(?:then|after)")


def asks_whether(said: Sentence) -> bool:
    """It asks after the state of some particular thing: "Is the door shut?"."""
    return bool(re.match(r"(?:is|are|has|have|was|were|did i \w+) (?:the|my|our) ", " ".join(lead(said.keys))))


def asks_for_news(said: Sentence) -> bool:
    """Its answer changes from day to day or from person to person, so no model can know it."""
    timely = (
        r"right now|today|tonight|tomorrow|yesterday|yet|currently|latest|(?:this|last) (?:week|night|morning)|my|our"
    )
    topics = (
        r"weather|forecast|traffic|news|score|time is it|the time|stock|exchange rate|price|costs?|how much (?:is|are)"
    )
    general = said.has(r"^why|how (?:do|does|can|should|to)|should i") or is_about_you(said)
    state = asks_whether(said) and said.has(r"(?:on|off|open|shut|ready|up|down|free|busy|\w+ed|\w+ing)$")
    return is_question(said) and not general and (state or said.has(f"{timely}|{topics}"))


def is_general(said: Sentence) -> bool:
    """A question, or a request for talk, that is tied to no speaker, time, number or place."""
    tied = r"i|i'm|i'll|my|we|our|it|there|here|outside|now|today|tonight|tomorrow|this \S+|\S*\d\S*"
    tied += r"|your|(?:are|do) you (?:guys |still )?(?:open|close|shut|have|sell|take)"
    place = any(
        before == "in" and word.text[0].isupper() for before, word in zip(said.keys, said.words[1:], strict=False)
    )
    talk = is_question(said) or verb(said) in ("explain", "describe", "recommend", "suggest")
    return talk and not (place or said.has(tied) or asks_whether(said) or said.has(r"^what(?:'s| is) the \S+$"))


def is_about_you(said: Sentence) -> bool:
    asked = "how's it going|do you (?:like|love|enjoy|think)|(?:is|are|what's|about|me) your"
    return said.has(f"are you|you are|you're|yourself|{asked}")


def main_verb(name: str, description: str) -> str:
    """What a tool does. `order_status` starts with a verb that changes things, so the description has the say.

    Few nouns look like a verb that undoes something, so with those the name has it.
    """
    first = description.lower().split()[:1]
    undoing = [word for word in unjoin(name).split()[:1] if word in ("cancel", "remove", "delete", "end")]
    leads = [*undoing, *first, *(word.removesuffix("s") for word in first), *unjoin(name).split()]
    return next((word for word in leads if word in words.VERBS), "")


def changes(name: str, description: str) -> bool:
    """Whether a tool says that it changes something."""
    return main_verb(name, description) in words.CHANGING_VERBS


def reads(name: str, description: str) -> bool:
    """Whether a tool says that it only finds something out."""
    return main_verb(name, description) in words.READING_VERBS


def split_requests(said: Sentence) -> list[range]:
    """Cut where a joiner or a full stop is followed by a new order or question."""
    cuts = [0]
    for index in range(2, len(said)):
        before = said.words[index - 1]
        quoted = said.text.count('"', 1, said.words[index].start) % 2 and not said.text.startswith('"')
        if before.key in words.JOINERS or index - cuts[-1] < 2 or quoted:
            continue
        joined = said.keys[index] in words.JOINERS or said.keys[index : index + 2] == ["after", "that"]
        rest = lead(said.keys[index + 2 * (said.keys[index] == "after") :])
        opens = len(rest) > 1 and _requests(rest) and not re.match(f"{CORRECTION}|{FOLLOW_UP}", " ".join(rest))
        if opens and (joined or before.pause) and said.keys[index - 2 : index] != ["after", "that"]:
            cuts.append(index)
    return [range(start, end) for start, end in pairwise([*cuts, len(said)]) if end > start]
