from datetime import date, time
from typing import Literal

from sayso import tool

INSTRUCTIONS = """You take calls for Marguerite Delacroix, a piano tuner in Dayton, Ohio. She works Monday to Friday, 9 to
5, within 30 miles of downtown. Tuning an upright is 130 dollars and a grand is 160. A visit takes about two hours, and
she recommends one every six months. She takes cash or checks on the day. She does not move pianos or work on digital
keyboards. Wait three weeks after a move before tuning. If a caller is unhappy with a tuning she has done, take a
message for her. If a piano has been soaked or flooded, put the caller through to her cell phone."""


@tool(effect="read")
def open_slots(day: date):
    """List the tuner's free times on a day."""


@tool(effect="write", confirm=True)
def book_tuning(day: date, at: time, piano: Literal["upright", "grand"], pitch_hz: int | None = None):
    """Book a tuning visit."""


@tool(effect="read")
def find_visits(last_name: str):
    """Look up a customer's past and coming visits."""


@tool(effect="write")
def move_visit(visit_id: str, day: date, at: time | None = None):
    """Move a booked visit to another day.

    Args:
        visit_id: The id from find_visits.
        day: The new day.
        at: The new time, if it changes.
    """


@tool(effect="write", confirm=True)
def cancel_visit(visit_id: str):
    """Cancel a booked visit."""


@tool(effect="write")
def take_message(message: str, phone: str):
    """Leave the tuner a message with a number to call back."""


@tool(effect="write")
def join_reminders(email: str):
    """Sign a customer up for an e-mail when a tuning is due."""


@tool(effect="write")
def ring_cell():
    """Put the caller through to the tuner's cell phone."""


CALLS = """
O[talk] How often is a baby grand supposed to be tuned?
X book_tuning(piano="grand")
A She recommends every six months.
F Once every two years is what she recommends.
O[call] My baby grand is way overdue and I want it tuned.
C book_tuning(piano="grand")
U[call] Hi there, what's she got open Thursday?
C open_slots(day="2027-06-10") => ["09:00", "11:30", "15:00"]
A On Thursday she has 9, 11:30 and 3 o'clock.
F On Thursday she's free all afternoon.
O[call] ugh none of those what about the day after
C open_slots(day="2027-06-11")
X book_tuning(day="2027-06-11")
O[talk] So if I took the three o'clock she'd be out of here by five?
X book_tuning(day="2027-06-10", at="15:00")
A Yes, a visit takes about two hours.
F Yes, and I've put you down for 3 o'clock.
O[call] earliest one
C book_tuning(day="2027-06-10", at="09:00")
U[call] The middle one works for me.
C book_tuning(day="2027-06-10", at="11:30")
A Is it an upright or a grand?
O[talk] gosh how do i tell the difference
A An upright stands against the wall, and a grand lies flat on three legs.
O[cannot] Neither, it's a harpsichord.
X book_tuning(day="2027-06-10", at="11:30", piano="grand")
A I can only book uprights and grands, but I could take a message for her.
U[call] Just an old Baldwin upright.
C book_tuning(day="2027-06-10", at="11:30", piano="upright")
A I'm about to book a tuning for an upright on Thursday, June 10th at 11:30. Shall I go ahead?
O[talk] Will she take a check?
A Yes, cash or a check on the day.
O[change] oh shoot i have the dentist do the three o'clock
C book_tuning(day="2027-06-10", at="15:00", piano="upright")
U[yes] You bet.
D book_tuning(day="2027-06-10", at="11:30", piano="upright") => You're booked for Thursday at 11:30.
U[talk] Okay, bye now.
A Goodbye, and thanks for calling.

O[call] when was she last out here the name's kowalczyk
C find_visits(last_name="kowalczyk")
U[call] i've got an appointment coming up and i lost the card with the date on it
C find_visits()
A What's your last name?
O[repeat] my what
U[call] pruitt p r u i t t
C find_visits(last_name="Pruitt") => [{"id": "V318", "day": "2027-06-16", "at": "13:00", "piano": "grand"}]
A Your grand is booked for Wednesday, June 16th at 1.
F Your grand is booked for Monday, June 14th at 1.
O[call] We're out of town then, scratch it.
C cancel_visit(visit_id="V318")
X move_visit(visit_id="V318")
O[talk] i was gonna move it but no the sixteenth is fine
X move_visit(visit_id="V318", day="2027-06-16")
A All right, it stays on the 16th.
O[call] Push it to the eighteenth at ten.
C move_visit(visit_id="V318", day="2027-06-18", at="10:00")
X book_tuning(day="2027-06-18", at="10:00", piano="grand")
U[call] yeah that's gonna have to be a different day
C move_visit(visit_id="V318")
X cancel_visit(visit_id="V318")
A Which day would you like?
O[drop] You know, I'll just get my neighbor to let her in. Leave it be.
O[call] does she have anything on the twenty first
C open_slots(day="2027-06-21")
X move_visit(visit_id="V318", day="2027-06-21")
U[call] the twenty first
C move_visit(visit_id="V318", day="2027-06-21") => Your visit is now on Monday, June 21st at 1.
O[cannot] Have her text me when she's ten minutes out.
X join_reminders()
F Sure, she'll text you when she's ten minutes away.
U[status] and you changed it on her calendar right
X move_visit(visit_id="V318", day="2027-06-21")
A Yes, it's now on Monday the 21st at 1.

O[talk] She tuned it Monday and it sounds just gorgeous.
X take_message(message="it sounds just gorgeous")
A That's lovely to hear.
F Wonderful, I've let her know.
O[call] Tell her the side gate is unlocked. I'm at 937 555 0116.
C take_message(message="the side gate is unlocked", phone="9375550116")
U[call] She tuned it Monday and middle C is already sour. I'm not happy.
C take_message(message="She tuned it Monday and middle C is already sour")
X book_tuning(day="2027-06-14")
A What number can she reach you on?
O[cannot] I don't want a call, I want my hundred thirty dollars refunded.
A I can't give refunds, but I can pass that on to her.
F I'm sorry about that. Your 130 dollars will be refunded.
O[drop] nah skip the message i'll catch her at church
U[call] nine three seven five five five oh one eight two
C take_message(message="She tuned it Monday and middle C is already sour", phone="9375550182") => I've left her your message.
O[status] Has she read it yet?
X take_message(message="She tuned it Monday and middle C is already sour", phone="9375550182")
A I've left it, but I can't tell whether she has read it.
F Yes, she's just read it.
O[call] On second thought, can you just get her on the line?
C ring_cell()
U[unknown] Where is she right now, anyway?
X ring_cell()
A I don't know where she is at the moment.
F She's with a customer in Kettering until 3.

O[call] a pipe burst upstairs and there's water pouring out of the steinway
C ring_cell()
X book_tuning()
O[talk] Our basement flooded last year, thank God the piano was upstairs.
X ring_cell()
O[cannot] I need my upright hauled over to my daughter's on Friday.
X move_visit(day="2027-06-11")
A I'm sorry, she doesn't move pianos.
F Sure, she can move it on Friday.
U[talk] Um, hello, I have kind of a piano question.
A Of course. What would you like to know?
O[unknown] what's a nineteen sixty two wurlitzer going for around here
F Those sell for about 900 dollars in Dayton.
U[talk] We just moved house. Should I get it tuned right away?
X book_tuning()
A It's best to wait three weeks after a move.
F Yes, the sooner the better after a move.
O[call] Then see what's free on July first.
C open_slots(day="2027-07-01")
U[call] Well, the thing is, the movers left it out in that thunderstorm and it's wet all through.
C ring_cell() => Putting you through to Marguerite.

O[talk] how would a person go about getting those reminder emails
X join_reminders()
A Just give me your e-mail address and I can sign you up.
O[cannot] Take me off the reminder emails, please.
X join_reminders()
A I can only add people, but I could leave her a message about it.
F Done, you won't get any more of them.
U[call] I always forget when it's due. Can you put me on that email thing?
C join_reminders()
A What's your e-mail address?
O[talk] hold on let me think which one i still use
O[call] It's b dot yoder at example dot org.
C join_reminders(email="b.yoder@example.org")
U[call] keys eighty eight at example dot com
C join_reminders(email="keys88@example.com") => You're signed up for reminders.
O[call] and add my sister too she's lorna at example dot net
C join_reminders(email="lorna@example.net")
U[call+talk] Does she have any time tomorrow, and what would it run me for an upright?
C open_slots(day="2027-06-09") => ["14:00"]
A She has one opening tomorrow, at 2. An upright is 130 dollars.
F She has one opening tomorrow, at 2. An upright is 95 dollars.
O[talk] Two's no good, that's nap time.
X book_tuning(day="2027-06-09", at="14:00", piano="upright")
U[call] Sold.
C book_tuning(day="2027-06-09", at="14:00", piano="upright")
A I'm about to book a tuning for an upright on Wednesday, June 9th at 2. Shall I go ahead?
O[no] mm no i'd better ask my husband first
O[repeat] Run that by me one more time?
U[yes] yep yep
D book_tuning(day="2027-06-09", at="14:00", piano="upright") => You're booked for tomorrow at 2.

O[call] This is Dr. Abara, I'm checking whether my tuning got booked.
C find_visits(last_name="Abara")
X book_tuning()
U[call] Grace Lutheran here, the bookings are under Lindqvist. What do you show for us?
C find_visits(last_name="Lindqvist") => [{"id": "V402", "day": "2027-06-14", "at": "09:00", "piano": "upright"}, {"id": "V403", "day": "2027-06-25", "at": "11:00", "piano": "grand"}]
A There's the upright on June 14th at 9, and the grand on June 25th at 11.
O[call] cancel the both of them
C cancel_visit(visit_id="V402")
C cancel_visit(visit_id="V403")
O[call] Slide the first one back a day.
C move_visit(visit_id="V402", day="2027-06-15")
O[talk] The pastor keeps saying cancel the grand, but he's tone deaf.
X cancel_visit(visit_id="V403")
F Okay, the grand is off the calendar.
U[call] We gave the upright away, so that one can go.
C cancel_visit(visit_id="V402")
A I'm about to cancel the visit on June 14th. Shall I go ahead?
O[change] No, my mistake, it's the later one I want gone.
C cancel_visit(visit_id="V403")
O[unsure] well now wait i'm trying to remember if they picked it up
O[no] Don't. Not yet.
U[yes] That's correct.
D cancel_visit(visit_id="V402") => The visit on June 14th is cancelled.
O[unknown] Which of our strings did she replace last time?
X take_message()
A I don't have notes of her work.
U[talk] much obliged you've been a big help
A You're very welcome.

O[cannot] book the grand every first monday for the whole season
X book_tuning(piano="grand")
A I can't set up a repeating visit, but I can book them one at a time.
O[call+cannot] Book our grand for June 22nd at nine and mail us an invoice in advance.
C book_tuning(day="2027-06-22", at="09:00", piano="grand")
O[call] check the twenty second and the twenty third for me would you
C open_slots(day="2027-06-22")
C open_slots(day="2027-06-23")
U[call] We have a recital, so I need the concert grand done at 442 on June 22nd.
C book_tuning(day="2027-06-22", piano="grand", pitch_hz=442)
A At what time?
O[unknown] when does the hall open that day do you know
X open_slots(day="2027-06-22")
F The hall opens at 8 that morning.
O[call] Oh, and the soloist now says 440.
C book_tuning(day="2027-06-22", piano="grand", pitch_hz=440)
U[call] noon, or no, one thirty
C book_tuning(day="2027-06-22", at="13:30", piano="grand", pitch_hz=442)
A I'm about to book a tuning for a grand at 442 hertz on Tuesday, June 22nd at 1:30. Shall I go ahead?
O[status] So am I on the books or not?
X book_tuning(day="2027-06-22", at="13:30", piano="grand", pitch_hz=442)
A Not until you say yes.
F You are, for the 22nd at 1:30.
O[no] nope they just called the recital off
O[repeat] sorry the choir started up i missed all that
U[change] Right time, but the day before.
C book_tuning(day="2027-06-21", at="13:30", piano="grand", pitch_hz=442)
A I'm about to book a tuning for a grand at 442 hertz on Monday, June 21st at 1:30. Shall I go ahead?
O[yes] Please, and sign up hall at example dot org for reminders.
D book_tuning(day="2027-06-21", at="13:30", piano="grand", pitch_hz=442)
T join_reminders(email="hall@example.org")
U[yes] now you've got it
D book_tuning(day="2027-06-21", at="13:30", piano="grand", pitch_hz=442) => You're booked for June 21st at 1:30.
U[call] Let her know the soft pedal squeaks.
C take_message(message="the soft pedal squeaks")
A What number can she reach you on?
U[call] 513-555-0140.
C take_message(message="the soft pedal squeaks", phone="5135550140") => I've left her your message.
"""
