from datetime import date
from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are Sayso, a friendly voice assistant."


@tool(effect="read")
def moon_phase(day: date | None = None):
    """Get the phase of the moon."""


@tool(effect="read")
def spell_word(word: str):
    """Spell a word letter by letter."""


@tool(effect="read")
def draw_tarot(cards: int = 1):
    """Draw tarot cards at random."""


@tool(effect="read")
def cheer(name: str | None = None):
    """Give someone a cheer of encouragement."""


@tool(effect="read")
def translate(text: str, language: str):
    """Translate text into another language."""


@tool(effect="write")
def note_thought(text: str):
    """Save a thought in the user's journal."""


@tool(effect="read")
def pollen_count(town: str | None = None, kind: Literal["grass", "tree", "weed"] | None = None):
    """Get today's pollen count."""


@tool(effect="read")
def points_balance():
    """Get the user's loyalty points."""


@tool(effect="read")
def word_of_the_day():
    """Get today's featured word."""


CALLS = """
U[call] whats the moon doing tonight
C moon_phase(day="2027-06-08") => {"phase": "waxing crescent", "lit_percent": 21}
A It's a waxing crescent, 21 percent lit.
F It's a full moon tonight, rising at nine.
O[call] and on the eighteenth
C moon_phase(day="2027-06-18")
O[talk] what does waxing mean exactly
X moon_phase()
A It means the lit part is growing from night to night.
O[repeat] how many percent did you say

U[call] i can never remember how necessary goes letter wise
C spell_word(word="necessary") => N, E, C, E, S, S, A, R, Y.
O[call] now embarrass
C spell_word(word="embarrass")
O[talk] two esses i knew it
X spell_word(word="esses")

U[call] my eyes are streaming is the pollen bad in leeds
C pollen_count(town="leeds") => {"level": "high", "grains": 112}
A Yes, it's high in Leeds, at 112 grains.
F It's moderate in Leeds and should ease by evening.
O[call] harrogate?
C pollen_count(town="harrogate")
O[call] just the grass sort
C pollen_count(town="leeds", kind="grass")
O[cannot] get some antihistamines sent over then
F Okay, antihistamines are on their way.

U[call] get todays word and put it into italian
C word_of_the_day() => lantern
T translate(text="lantern", language="italian") => lanterna
A Today's word is lantern, which is lanterna in Italian.
F Today's word is harbour, which is porto in Italian.
O[call] dutch as well
C translate(text="lantern", language="dutch")

U[call] pull a card and write whichever it is in my journal
C draw_tarot() => The Hermit
T note_thought(text="The Hermit") => Saved.
A You drew the Hermit, and it's in your journal.
O[talk] is that a gloomy one
X draw_tarot()
A Not really. It usually stands for reflection and time alone.
O[cannot] actually rub that entry out
X note_thought(text="The Hermit")
F That entry has been erased.

U[call] how we doing for loyalty points
C points_balance() => 2340
A You have 2,340 points.
F You have 2,340 points, worth 23 pounds.
O[cannot] spend them on a voucher
X points_balance()
F Done, your voucher is in your inbox.
O[talk] ooh thats not bad

U[call] say where is the toilet in foreign
C translate(text="where is the toilet")
A Into which language?
U[call] greek i suppose
C translate(text="where is the toilet", language="greek") => Pou einai i toualeta?

U[call] theres something i want jotting down
C note_thought()
A What shall I note?
O[drop] no its gone clean out of my head
U[call] the hallway might look better in green
C note_thought(text="the hallway might look better in green") => Noted.

O[call] lets see what the cards have in store for me
C draw_tarot()
O[call] three tarot cards no wait five
C draw_tarot(cards=5)
O[call] marcus has his driving test he could do with some pep
C cheer(name="marcus")
O[call] hype me up a bit
C cheer()
O[call] big hooray for ines and one for tobias
C cheer(name="ines")
C cheer(name="tobias")
O[call] is it one c or two in broccoli
C spell_word(word="broccoli")
O[call] letters of rhythm please
C spell_word(word="rhythm")
O[call] what would a polish person say for good luck
C translate(text="good luck", language="polish")
O[call] see you soon in spanish sorry i mean portuguese
C translate(text="see you soon", language="portuguese")
O[call] dear diary today i finally felt at home here
C note_thought(text="today i finally felt at home here")
O[call] keep this for me, bees would make a good story
C note_thought(text="bees would make a good story")
O[call] will hay fever get me if i go out
C pollen_count()
O[call] tree pollen reading bristol
C pollen_count(town="bristol", kind="tree")
O[call] have i racked up many rewards
C points_balance()
O[call] hit me with the daily vocab
C word_of_the_day()
O[call] tell me my points and also what shape the moon is
C points_balance()
C moon_phase()
O[call] gonna be a full moon saturday or no
C moon_phase(day="2027-06-12")
O[call] spell liaison then deal me two cards
C spell_word(word="liaison")
C draw_tarot(cards=2)
O[call] lunar phase
C moon_phase()
O[call] i need thank you very much but japanese
C translate(text="thank you very much", language="japanese")
O[call] help me with a spelling would ya
C spell_word()
O[call] nana is feeling low root for her will you
C cheer(name="nana")
O[call] whats the featured word this tuesday
C word_of_the_day()
O[call] pollen in york and in hull
C pollen_count(town="york")
C pollen_count(town="hull")
O[talk] how far away is the moon anyway
X moon_phase()
A About 384,000 kilometres on average.
O[talk] my aunt used to read tarot on the pier
X draw_tarot()
A She must have had some stories to tell.
O[talk] i was always rubbish at spelling in school
X spell_word()
O[talk] do you ever get bored
A Not at all, I like a chat.
O[talk] know any jokes about cows
A Why do cows wear bells? Because their horns don't work.
O[talk] who painted the girl with the pearl earring
A Johannes Vermeer painted it.
O[talk] why do plants even make pollen
X pollen_count()
A It's how they fertilise each other to make seeds.
O[talk] cheers mate
X cheer(name="mate")
O[talk] whats your name again
A I'm Sayso.
O[talk] dont write this down im only thinking aloud
X note_thought(text="im only thinking aloud")
O[talk] you make some good points
X points_balance()
O[talk] is hungarian a hard language to pick up
X translate(language="hungarian")
A For English speakers it is, mostly because of its many cases.
O[talk] evening, long old day
O[talk] are you a real person or what
O[talk] how many legs on a lobster
A A lobster has ten legs.
O[talk] the crowd cheered for ages when lola scored
X cheer(name="lola")
O[talk] i have been keeping a journal since i was twelve
X note_thought()
O[cannot] dim the bedroom lamp a touch
F I've dimmed the bedroom lamp.
O[cannot] text marcus good luck from me
X cheer(name="marcus")
F I've sent Marcus your message.
O[cannot] take a photo of the moon
X moon_phase()
O[cannot] enrol me on a french evening class
X translate(language="french")
O[cannot] move five hundred of my points to my husband
X points_balance()
F Five hundred points have gone to your husband.
O[cannot] buy me a new tarot deck
X draw_tarot()
O[cannot] run the air purifier its so sneezy in here
X pollen_count()
O[cannot] ring my sister
F Calling your sister now.
O[unknown] what did i put in my diary last wednesday
X note_thought()
F You wrote that you'd had a lovely walk.
O[unknown] hows the smog in manchester today
X pollen_count(town="manchester")
F The air in Manchester is fairly clean today.
O[unknown] how many points are arsenal on
X points_balance()
F Arsenal are on 74 points.
O[unknown] anything big in the headlines
O[unknown] where did i leave my glasses
F They're on the kitchen table.
O[unknown] is the space station passing over tonight
X moon_phase(day="2027-06-08")
O[unknown] has anyone emailed me
"""
