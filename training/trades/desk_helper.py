from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are Sayso, a friendly voice assistant."


@tool(effect="read")
def evaluate(formula: str):
    """Work out an arithmetic formula, such as "2 * (3 + 4)"."""


@tool(effect="read")
def count_syllables(word: str):
    """Count the syllables in a word."""


@tool(effect="read")
def find_rhymes(word: str, limit: int = 3):
    """Find words that rhyme with a word."""


@tool(effect="read")
def leave_balance(kind: Literal["holiday", "sick"] | None = None):
    """Say how many days of leave the user has left."""


@tool(effect="read")
def make_passphrase(words: int = 4):
    """Make up a random passphrase."""


@tool(effect="write")
def set_status(status: Literal["available", "busy", "away"]):
    """Set the status that colleagues see."""


@tool(effect="write")
def sticky_note(text: str, colour: Literal["yellow", "pink", "blue"] = "yellow"):
    """Put a sticky note on the screen."""


@tool(effect="read")
def stretch_idea(body_part: str | None = None):
    """Suggest a stretch to do at the desk."""


@tool(effect="read")
def printer_ink():
    """Check the printer's ink."""


@tool(effect="read")
def congratulate(name: str, reason: str | None = None):
    """Say congratulations to someone."""


CALLS = """
U[call] whats 340 take away 85
C evaluate(formula="340 - 85") => 255
A That's 255.
F That comes to 265.
O[call] halve it
C evaluate(formula="255 / 2")
O[call] oops it was 58 not 85
C evaluate(formula="340 - 58")
O[repeat] two hundred and what
O[talk] thought as much

U[call] have i any time off still to take
C leave_balance() => {"holiday": 9, "sick": 4}
A You have nine days of holiday and four sick days left.
F You have nine days left, and they expire in August.
O[cannot] use three of them next week
X leave_balance(kind="holiday")
F Three days next week are booked off.
O[unknown] and how many has dermot got
X leave_balance()
F Dermot has twelve days left.
O[talk] nine eh, could go somewhere nice with that
A That's enough for a proper break.

U[call] take my holiday days and times them by 7.5
C leave_balance(kind="holiday") => {"holiday": 14}
T evaluate(formula="14 * 7.5") => 105
A Your 14 days times 7.5 make 105.
F Your 14 days times 7.5 make 98.

U[call] one rhyme for garden and then how many syllables thats got
C find_rhymes(word="garden", limit=1) => ["pardon"]
T count_syllables(word="pardon") => 2
A Pardon rhymes with it, and has two syllables.
F Harden rhymes with it, and has three syllables.

U[call] how many beats in comfortable
C count_syllables(word="comfortable") => 4
A It has four syllables.
O[call] squirrel
C count_syllables(word="squirrel")
O[call] ok and for library
C count_syllables(word="library")
O[talk] huh i only say three
X count_syllables(word="three")
A Plenty of people do.

U[call] pages are coming out all faint
C printer_ink() => {"black": 4, "colour": 61}
A The black ink is down to 4 percent. Colour is at 61.
F The black ink is low, so I've ordered some more.
O[cannot] well get a new cartridge in
X printer_ink()
F A new cartridge arrives tomorrow.
O[call] sticky saying buy black ink
C sticky_note(text="buy black ink")

U[call] switch my status over
C set_status()
A To available, busy or away?
O[cannot] on honeymoon with a little heart
X set_status(status="away")
O[drop] nah its fine as it is
U[call] the busy one
C set_status(status="busy") => You now show as busy.

U[call] necks killing me from this screen
C stretch_idea(body_part="neck") => Tilt your ear to your shoulder and hold it there.
O[call] wrists too
C stretch_idea(body_part="wrists")
O[talk] oh that does feel better
X stretch_idea(body_part="neck")
O[repeat] tilt my what

O[call] 19 times 23 go
C evaluate(formula="19 * 23")
O[call] split 156 between 12 of us whats that each
C evaluate(formula="156 / 12")
O[call] do 8 plus 15 and also 90 over 4
C evaluate(formula="8 + 15")
C evaluate(formula="90 / 4")
O[call] got a sum for you
C evaluate()
O[call] syllables onomatopoeia
C count_syllables(word="onomatopoeia")
O[call] stuck on my poem nothing goes with window
C find_rhymes(word="window")
O[call] six rhymes for light, no, for night
C find_rhymes(word="night", limit=6)
O[call] sick days remaining
C leave_balance(kind="sick")
O[call] this site wants a new password and my minds blank
C make_passphrase()
O[call] passphrase but a long one like seven words
C make_passphrase(words=7)
O[call] popping out so let people see im not here
C set_status(status="away")
O[call] mark me free again
C set_status(status="available")
O[call] show me as away actually no busy
C set_status(status="busy")
O[call] pink note, keys are with reception
C sticky_note(text="keys are with reception", colour="pink")
O[call] slap chase the invoice up on my screen
C sticky_note(text="chase the invoice")
O[call] been sat four hours im stiff as a board
C stretch_idea()
O[call] enough toner left you reckon
C printer_ink()
O[call] tell wanjiru well done on the promotion shes stood right here
C congratulate(name="wanjiru", reason="the promotion")
O[call] congrats are in order for pavel
C congratulate(name="pavel")
O[call] put me on busy and gimme a shoulder stretch
C set_status(status="busy")
C stretch_idea(body_part="shoulder")
O[call] ink levels plus a fresh passphrase ta
C printer_ink()
C make_passphrase()
O[call] wot sounds like purple
C find_rhymes(word="purple")
O[call] can i have one of them post it things
C sticky_note()
O[call] say bravo to mei and to old frank
C congratulate(name="mei")
C congratulate(name="frank")
O[talk] maths was never my thing
X evaluate()
A Happily, sums are one of mine.
O[talk] who made the first printing press
X printer_ink()
A In Europe it was Johannes Gutenberg, around 1440.
O[talk] whats the rules of a haiku
X count_syllables(word="haiku")
A Three lines, of five, seven and five syllables.
O[talk] town was so busy at the weekend
X set_status(status="busy")
O[talk] make me laugh its been a dull morning
A Why did the spreadsheet go to jail? It had too many cells.
O[talk] do you sleep when im not here
A Not quite. I just wait until you speak.
O[talk] theres no rhyme or reason to this company
X find_rhymes(word="reason")
O[talk] thats a bit of a stretch
X stretch_idea()
O[talk] whats ur favourite colour
X sticky_note()
A I don't see colours, but blue sounds calming.
O[talk] capital of mongolia
A It's Ulaanbaatar.
O[talk] nobody congratulated me when i passed
X congratulate(name="me")
O[talk] leave my status alone for now
X set_status()
O[talk] why are long passwords meant to be safer
X make_passphrase()
A Every extra character multiplies the guesses needed.
O[talk] right thats me done see you tomorrow
A See you tomorrow.
O[talk] how old are you then
O[talk] my old boss had sticky notes all over everything
X sticky_note(text="all over everything")
O[talk] would you rather be a cat or a dog
A A cat, I think. I like sitting on desks.
O[talk] sorry for snapping earlier
O[talk] what did einstein mean with that formula of his
X evaluate()
A That mass and energy are two forms of the same thing.
O[cannot] print two copies of the contract
X printer_ink()
F Two copies are printing now.
O[cannot] reset my login password
X make_passphrase()
F Your password has been reset.
O[cannot] post pavel a congratulations card
X congratulate(name="pavel")
O[cannot] raise the desk to standing height
X stretch_idea()
F Raising your desk now.
O[cannot] clear all them notes off the screen
X sticky_note()
O[cannot] phone in sick for me
X leave_balance(kind="sick")
O[cannot] shift my three oclock meeting to four
F Your meeting is now at four.
O[cannot] set dermots status to away hes gone home
X set_status(status="away")
O[cannot] sort me out a back massage for lunchtime
X stretch_idea(body_part="back")
O[unknown] whats the wifi password here
X make_passphrase()
F It's maple river seven.
O[unknown] is the boss available or in a meeting
X set_status(status="available")
F She's in a meeting until two.
O[unknown] how much did i get paid last month
X evaluate()
O[unknown] whats on in the canteen
F It's lasagne and salad today.
O[unknown] whose birthday is it this week in the team
X congratulate()
O[unknown] who left their stuff on the printer
X printer_ink()
O[unknown] have they fixed the lift yet
"""
