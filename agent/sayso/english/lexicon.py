"""Closed classes of English words."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Sounds and courtesies that may stand before a request without changing it.
OPENERS = _words(
    "um uh er erm ah oh hmm well so okay ok alright now please and also then just yes yeah hi hey hello first next"
)
PREPOSITIONS = _words("at by for from in into of on to with about as per")
DETERMINERS = _words("a an the some any my our your this these")
JOINERS = _words("and then also plus")
# Words that frame a request and never carry a value.
FRAME = (
    OPENERS - {"hey", "hello", "first", "next"}
    | PREPOSITIONS
    | DETERMINERS
    | _words(
        """i i'd i'll i'm me we we'd we'll us you it it's that that's there is are be do does can could would will may
        want wanna need like have get give gimme make tell let let's know show check find see say what what's whats
        how how's much many right current currently thanks thank kindly too"""
    )
)
PLACEHOLDERS = _words(
    "something anything someone somebody somewhere here there stuff thing things one him her them none unknown null"
)
REFERENCES = _words("it that there them those him her his their its same again result answer he she they instead")
NEGATIONS = _words("no not without never don't dont except hold skip")

QUESTION_WORDS = _words(
    """what what's whats when when's where where's which who who's whose why how how's hows
    is isn't are aren't am was were does doesn't did didn't has should"""
)
MODALS = _words("can could would will may")
SUBJECTS = _words(
    """i i'm i've my we we're we've our he he's she she's they they're you you're you've your his her their
    it it's that that's this the there there's these those he'll she'll they'll it'll there'll"""
)
WISHES = _words(
    "want wanna need needs like please i'd i'll we'd we'll would could can wonder wondering curious looking"
)

UNDOING_VERBS = _words(
    """cancel remove delete stop clear erase drop end abort disable dismiss forget discard scrap quit wipe deactivate
    unsubscribe revoke terminate"""
)
UNDOING_WORDS = UNDOING_VERBS | _words("off rid out hang bye goodbye")
CHANGING_VERBS = UNDOING_VERBS | _words(
    """set add create make book reserve schedule order buy purchase pay transfer send text email message call dial
    turn switch toggle start begin play pause resume open close lock unlock arm move change update rename put place
    save store write record post submit register activate enable restart reset dim raise lower increase decrease
    remind wake print install run brew wash clean renew hang refund upload share invite mute log sign
    block unblock freeze unfreeze unmute disarm refill request tune assign apply extend upgrade downgrade approve reject
    reschedule rebook withdraw notify connect disconnect shut reboot launch deploy edit modify adjust insert append
    subscribe enroll enrol preheat navigate shuffle snooze borrow hire sell bring replace suspend publish compose"""
)
READING_VERBS = _words(
    """get tell look lookup find search check report list show read fetch retrieve return give provide track query
    calculate compute work convert estimate predict determine translate count describe identify locate compare solve
    review view display analyze analyse evaluate"""
)
TALKING_VERBS = _words("say sing explain help recommend suggest name spell repeat talk greet roll flip toss")
VERBS = CHANGING_VERBS | READING_VERBS | TALKING_VERBS
# Verbs that can stand for each other. Those in none, such as "set" and "put", can stand for most.
BARRING_VERBS = UNDOING_VERBS | _words("block freeze lock suspend close shut mute pause disconnect")
DEEDS = [
    BARRING_VERBS,
    _words("unblock unfreeze unlock unmute activate enable open resume connect"),
    _words("book rebook reserve schedule order buy purchase request hire borrow refill renew brew invite"),
    _words("raise increase upgrade extend"),
    _words("lower decrease dim downgrade"),
    _words("pay transfer refund withdraw"),
    _words("play shuffle tune resume"),
]
OPPOSITES = [
    *(("on", "off"), ("open", "close"), ("lock", "unlock"), ("enable", "disable"), ("mute", "unmute")),
    *(("increase", "decrease"), ("raise", "lower"), ("buy", "sell"), ("arm", "disarm"), ("pause", "resume")),
    *(("freeze", "unfreeze"), ("block", "unblock"), ("connect", "disconnect"), ("up", "down")),
]
