"""What likeness of meaning cannot tell: an order from a question, "on" from "off", one thing to cancel from another."""

import datetime as dt

from sayso.english import form, lexicon, mentions
from sayso.english.dates import dates
from sayso.english.sentence import Sentence
from sayso.llm.guided.card import Card
from sayso.llm.guided.draft import Draft
from sayso.llm.guided.embedder import Embedder
from sayso.llm.guided.matching import match

ITS_OBJECT = 0.28  # the likeness from which a thing can be what a tool acts on
ITS_SUBJECT = 0.45
IDLE = lexicon.FRAME | lexicon.VERBS | lexicon.REFERENCES | lexicon.QUESTION_WORDS | {"up", "got", "moment"}


def may_ask_for(card: Card, said: Sentence, intent: str, kinds: set[str], embedder: Embedder) -> bool:
    """`kinds` are the kinds of value that the sentence mentions."""
    if form.is_remark(said):
        return _states_a_request(card, said) or (bool(intent) and form.hints_at_a_need(said))
    if said.has("see you") and not card.undoes:  # the day in "See you on Friday" is no value
        return False
    named = bool(card.nouns & set(said.stems))
    if form.is_question(said):
        if card.changes or card.speaks or (not card.needs and said.has(r"^what(?:'s| is) an? \S+$")):
            return False
        explains = intent.startswith(("explain", "ask ", "describe"))
        if explains and form.is_general(said) and not (card.slots and (named or (card.reads and not card.needs))):
            return False
    elif card.reads and form.verb(said) in lexicon.CHANGING_VERBS - card.words and not (named or card.takes & kinds):
        return False
    if card.changes and not named and is_about_something_else(card, said, embedder):
        return False
    return _points_the_same_way(card, said, intent) and not _orders_another_deed(card, said, intent)


def is_about_something_else(card: Card, said: Sentence, embedder: Embedder) -> bool:
    """It has words that are unrelated to the tool and that no parameter could take: "Who invented the calendar?"."""
    if card.needs or any(slot.is_written for slot in card.slots):
        return False
    when = {at for day in dates(said, dt.date.today()) for at in day.span}
    pairs = ((key, said.stems[at]) for at, key in enumerate(said.keys) if at not in when and key.isalpha())
    things = [key for key, root in pairs if key not in IDLE | card.choice_words and root not in card.stems]
    if card.changes and not card.slots and any(key.isdigit() for key in said.keys):
        return True  # "Cancel order 12" is no way to end a call
    least = ITS_SUBJECT if card.undoes and form.verb(said) not in card.words else ITS_OBJECT
    return bool(things) and embedder.likeness(" ".join(things), card.summary) < least


def wants_a_neighbour(draft: Draft, intent: str, embedder: Embedder) -> bool:
    """The user and the model name one subject, and the call has no place for it: a lawyer, to a tool for laws."""
    card, said, meant = draft.card, draft.said, Sentence(intent)
    left = {said.stems[at] for at in draft.unexplained if said.keys[at] not in IDLE}
    if len(meant) < 2 or meant.stems[-1] not in left or card.nouns & {*said.stems, *meant.stems}:
        return False
    return max(embedder.likeness(meant.keys[-1], word) for word in (card.topic, *card.title.split())) < ITS_SUBJECT


def _states_a_request(card: Card, said: Sentence) -> bool:
    """What only looks like a statement, or is one that asks for something."""
    if said.keys[0] == "the" and not said.has("is|are|be|have|will|would"):  # "The forecast for Oslo."
        draft = match(card, said, dt.date.today())
        named = {at for name in mentions.names(said) for at in name.span}
        if draft.names_tool and named.issuperset(draft.unexplained):
            return True
    if not card.changes:  # "My order number is 12."
        return "number" in card.needs and any(mentions.numbers(said))
    # "I have a small green tea" is what Whisper makes of a quick "May I have…".
    content = set(said.keys) - lexicon.FRAME - lexicon.SUBJECTS
    return said.has("(?:have|get|take|like) an?") and len(content) >= 3 and content <= card.choice_words


def _orders_another_deed(card: Card, said: Sentence, intent: str) -> bool:
    """The tool's own thing, with something else to be done to it: "Pay off my card", to a tool that blocks cards."""
    verb, spoken = form.verb(said), {*said.keys, *intent.split()}
    if verb in ("turn", "switch"):  # on and off are for `_points_the_same_way`
        return False
    own = [verbs for verbs in lexicon.DEEDS if card.verb in verbs]
    if not own or verb not in lexicon.CHANGING_VERBS - card.words or card.undoes:
        return False
    is_specific = card.verb in lexicon.BARRING_VERBS or any(verb in verbs for verbs in lexicon.DEEDS)
    return is_specific and all(map(spoken.isdisjoint, own))


def _points_the_same_way(card: Card, said: Sentence, intent: str) -> bool:
    spoken, own = set(said.keys), card.words | card.choice_words
    if card.undoes:
        return form.undoes(said) or bool({*spoken, *intent.split()} & lexicon.UNDOING_WORDS)
    if "flag" in card.needs:
        return True
    ends_things = own & (lexicon.UNDOING_WORDS - {"out"} | lexicon.BARRING_VERBS)
    if {form.verb(said), intent.partition(" ")[0]} & lexicon.UNDOING_VERBS and not ends_things:
        return False
    pairs = [pair for one, other in lexicon.OPPOSITES for pair in ((one, other), (other, one))]
    title = card.title.split()
    return not any(one in spoken and other not in spoken and other in title and one not in own for one, other in pairs)
