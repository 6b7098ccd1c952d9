from datetime import date
from typing import Literal

from sayso import tool

INSTRUCTIONS = """You take calls for Windlestraw Sailing School, on the north shore of Ravensmere reservoir. We run from April
to October, 9 to 5. A half-day taster is 55 pounds, the beginner weekend 210, and the racing clinic 130. Children's week
is 260 pounds, for ages 8 to 15. Everyone must be able to swim 50 metres. Wetsuits and buoyancy aids are provided, so
bring old trainers and a towel. We sail in rain. Parking is free. If a caller mentions a student's allergy or medical
condition, record it. If someone is in trouble on the water, put the call through to the safety boat. Ring off when the
caller says goodbye."""


@tool(effect="read")
def course_dates(course: Literal["taster", "beginner", "racing", "children"]):
    """List the coming start dates of a course, with places left."""


@tool(effect="write", confirm=True)
def enrol(
    course: Literal["taster", "beginner", "racing", "children"], start: date, student: str, age: int | None = None
):
    """Enrol a student on a course."""


@tool(effect="write")
def change_start(student: str, start: date):
    """Move a student to another start date of the same course."""


@tool(effect="write", confirm=True)
def withdraw(student: str):
    """Take a student off their course."""


@tool(effect="write")
def record_medical(student: str, condition: str):
    """Add a health note for the instructors.

    Args:
        student: Whom it is about.
        condition: The allergy or condition, in the caller's words.
    """


@tool(effect="read")
def lake_conditions():
    """Read the wind and water temperature on the reservoir now."""


@tool(effect="write", confirm=True)
def send_voucher(pounds: float, email: str):
    """E-mail a gift voucher with a link to pay."""


@tool(effect="write")
def safety_boat():
    """Put the caller through to the safety boat."""


@tool(effect="write")
def ring_off():
    """End the conversation and hang up."""


CALLS = """
O[talk] do you have to be a strong swimmer for the beginner course
X enrol(course="beginner")
A You need to be able to swim 50 metres.
F No, you don't need to swim at all.
O[call] sign me up for the beginner course
C enrol(course="beginner")
U[call] I've never set foot in a boat. When's the next beginners' weekend?
C course_dates(course="beginner") => [{"start": "2027-06-19", "places": 1}, {"start": "2027-07-10", "places": 6}]
X enrol(course="beginner")
A The next starts on the 19th of June, with one place left, then the 10th of July, with six.
F The next starts this Saturday, and there's plenty of room.
O[call] And the half-day ones?
C course_dates(course="taster")
O[talk] July would be warmer, I suppose. Hmm.
X enrol(course="beginner", start="2027-07-10")
O[cannot] can i do the saturday in june and the sunday in july
X enrol(course="beginner", start="2027-06-19")
A I can only enrol you on one whole weekend.
F Yes, I've split it over the two weekends.
U[call] I'll nab that last place.
C enrol(course="beginner", start="2027-06-19")
A What's the student's name?
O[drop] Ooh, I've just seen it's my sister's hen do. Abandon ship.
U[call] Me, Cerys Pugh.
C enrol(course="beginner", start="2027-06-19", student="Cerys Pugh")
A I'm about to enrol Cerys Pugh on the beginner course from Saturday the 19th of June. Shall I go ahead?
O[change] I'm chickening out of June, do the July one.
C enrol(course="beginner", start="2027-07-10", student="Cerys Pugh")
O[talk] Is it called off if it rains?
A No, we sail in rain.
F Yes, and you'd get a full refund.
O[yes] Yes. Oh, and I'm asthmatic.
D enrol(course="beginner", start="2027-06-19", student="Cerys Pugh")
T record_medical(student="Cerys Pugh", condition="asthmatic")
U[yes] Eek. Yes!
D enrol(course="beginner", start="2027-06-19", student="Cerys Pugh") => Cerys Pugh is enrolled for the 19th of June.
O[call] put my partner on the other date he's called owain rees
C enrol(course="beginner", start="2027-07-10", student="owain rees")
O[unknown] How old are the others on it?
X course_dates(course="beginner")
A I don't know who else is on the course.
F They're mostly in their thirties.
O[talk] Brilliant, you've been ever so kind.
X ring_off()
U[call] See you on the nineteenth, bye!
C ring_off() => Goodbye.

O[call+talk] what weeks are the kids courses and how old do they have to be
C course_dates(course="children")
U[call] i want to put my son felix hart in for children's week on the twenty sixth of july he's eleven
C enrol(course="children", start="2027-07-26", student="felix hart", age=11)
A I'm about to enrol Felix Hart, aged 11, on the children's course from Monday the 26th of July. Shall I go ahead?
O[change] he's twelve what sort of mother am i
C enrol(course="children", start="2027-07-26", student="felix hart", age=12)
O[unsure] umm he's pulling a face at me
O[no] no he says he won't go without his mate
U[yes] that's all right yes
D enrol(course="children", start="2027-07-26", student="felix hart", age=11) => Felix Hart is enrolled for the 26th of July.
O[talk] he's got no allergies or anything fit as a flea
X record_medical(student="felix hart", condition="no allergies")
A Good to know. Is there anything else?
O[talk] i get terrible seasickness myself so i'll be staying in the car
X record_medical(student="felix hart", condition="seasickness")
O[cannot] can someone give him a lift home each day
A I'm sorry, I can't arrange lifts.
F Yes, our minibus will drop him home.
U[call] he does have a peanut allergy by the way
C record_medical(student="felix hart", condition="peanut allergy") => I've noted that for the instructors.
O[status] you've got the peanut thing written down
X record_medical(student="felix hart", condition="peanut allergy")
A Yes, it's noted for the instructors.
F Yes, and the whole site will be nut free that week.
U[call] and his sister matilda hart for the same week
C enrol(course="children", start="2027-07-26", student="matilda hart")
A I'm about to enrol Matilda Hart on the children's course from Monday the 26th of July. Shall I go ahead?
O[repeat] sorry the dog was barking who did you say
U[yes] her too yes
D enrol(course="children", start="2027-07-26", student="matilda hart") => Matilda Hart is enrolled for the 26th of July.

O[call] Is there any breeze up there at the minute?
C lake_conditions()
O[unknown] Will there be any breeze up there next Saturday?
X lake_conditions()
A I only have the conditions now, not a forecast.
F Yes, a steady 12 knots is expected.
O[talk] How much wind is too much for a novice, generally?
X lake_conditions()
A Most novices find more than about 15 knots hard work.
U[call] how cold's the water today
C lake_conditions() => {"wind_knots": 19, "gusts_knots": 27, "water_celsius": 14}
A The water is 14 degrees, and the wind is 19 knots, gusting 27.
F It's 14 degrees, so today's sailing has been called off.
O[repeat] gusting how much
O[talk] i capsized in less than that last summer and your safety boat fished me out
X safety_boat()
U[call] blimey hang on there's a dinghy upside down by the dam and i can't see the lad who was in it
C safety_boat() => Putting you through to the safety boat.

O[talk] Just ringing to say Anil Kapadia is not dropping out, whatever his dad told you.
X withdraw(student="Anil Kapadia")
O[status] Was Anil Kapadia taken off the racing clinic?
X withdraw(student="Anil Kapadia")
A I can't look up who is enrolled.
F Yes, he was withdrawn last week.
O[call] Anil Kapadia's quitting the racing clinic.
C withdraw(student="Anil Kapadia")
U[call] My racing clinic clashes with an exam, so I need to shift it.
C change_start()
X withdraw()
A What's the student's name?
O[call] to the third of july if poss
C change_start(start="2027-07-03")
U[call] Anil Kapadia.
C change_start(student="Anil Kapadia")
A Which start date would you like?
O[drop] Oh wait, the exam's the week after. Ignore me.
U[call] I don't know, when else is it on?
C course_dates(course="racing") => [{"start": "2027-07-03", "places": 4}, {"start": "2027-08-14", "places": 2}]
A It runs on the 3rd of July and the 14th of August.
O[call] neither's any use just pull me out altogether
C withdraw(student="Anil Kapadia")
X change_start(student="Anil Kapadia")
U[call] August, please.
C change_start(student="Anil Kapadia", start="2027-08-14") => Anil Kapadia now starts on the 14th of August.
X enrol(course="racing", start="2027-08-14", student="Anil Kapadia")
O[cannot] And put me in a Laser rather than a Pico.
X change_start(student="Anil Kapadia", start="2027-08-14")
U[call] Wicked. Laters.
C ring_off() => Goodbye.

O[talk] Someone gave me one of your vouchers once, best present I ever had.
X send_voucher()
O[unknown] how much is left on the voucher i got at christmas
X send_voucher()
A I can't look up a voucher's balance.
F You have 55 pounds left on it.
O[call+cannot] A fifty pound voucher, please, and gift wrap it with a card.
C send_voucher(pounds=50)
U[call] It's my father-in-law's sixtieth and I'm after a gift voucher.
C send_voucher()
A For how much?
O[talk] What's the taster cost?
X send_voucher(pounds=55)
A A half-day taster is 55 pounds.
F A taster is 40 pounds.
O[call] eighty seven pounds fifty that's what the whip round came to
C send_voucher(pounds=87.5)
U[call] Enough to cover the beginner weekend.
C send_voucher(pounds=210)
A Which e-mail address should it go to?
U[call] It's nina dash holt at example dot org.
C send_voucher(pounds=210, email="nina-holt@example.org")
A I'm about to e-mail a voucher for 210 pounds to nina-holt@example.org. Shall I go ahead?
O[change] it's dot com not dot org
C send_voucher(pounds=210, email="nina-holt@example.com")
O[cannot] Yes, but not until the morning of his birthday.
X send_voucher(pounds=210, email="nina-holt@example.org")
A I can only send it now. Would you like that?
F Of course, it'll arrive on his birthday.
O[no] Gosh, no, that's more than we agreed.
U[yes] Send away.
D send_voucher(pounds=210, email="nina-holt@example.org") => The voucher is on its way.
O[status] has it been emailed
X send_voucher(pounds=210, email="nina-holt@example.org")
U[talk] He can say goodbye to his quiet weekends, can't he!
X ring_off()
A He certainly can. Is there anything else?

O[cannot] I'd like to book a windsurfing course for the twelfth.
X enrol(course="taster", start="2027-06-12")
A I can only book our taster, beginner, racing and children's sailing courses.
O[call] the instructors ought to know that joan ferris is diabetic
C record_medical(student="joan ferris", condition="diabetic")
U[call] I need to tell you about a health thing for someone on Saturday's taster.
C record_medical()
A What's the student's name?
U[call] Joan Ferris, and it's a new hip.
C record_medical(student="Joan Ferris", condition="a new hip") => I've noted that for the instructors.
O[talk] If her doctor says no, how would we go about withdrawing her?
X withdraw(student="Joan Ferris")
A Just ring and give me her name, and I can take her off.
O[call] could she go on the twenty sixth instead to give it longer
C change_start(student="Joan Ferris", start="2027-06-26")
U[call] Saying it out loud, it's madness. Take her off the course.
C withdraw(student="Joan Ferris")
A I'm about to take Joan Ferris off her course. Shall I go ahead?
O[repeat] What was that last bit?
O[yes] I think it's for the best, yes.
D withdraw(student="Joan Ferris")
U[no] She's shouting that she's going regardless. Better not.
A All right, she stays on the course.
U[call] Heaven help us. Good day to you.
C ring_off() => Goodbye.
"""
