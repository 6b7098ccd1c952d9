from datetime import date, time

from sayso import tool

INSTRUCTIONS = """You answer the phone for Greenlight Driving School. Lessons run Monday to Saturday, last one hour and
cost 38 pounds. Learners must be at least 17 and have a provisional licence. We teach in manual and automatic cars, and
we pick learners up from home. Identify the learner by surname and learner number before you discuss or change their
lessons. Put the caller through to the office only if they ask for a person or their instructor has not turned up for a
lesson. Hang up when the caller says goodbye."""


@tool(effect="read")
def identify_learner(surname: str, learner_number: str):
    """Identify the learner by surname and learner number."""


@tool(effect="read")
def check_availability(day: date):
    """List the lesson times that are free on a day."""


@tool(effect="read")
def list_lessons():
    """List the learner's booked lessons and whether each is paid for."""


@tool(effect="write", confirm=True)
def book_lesson(day: date, at: time):
    """Book a new driving lesson."""


@tool(effect="write", confirm=True)
def reschedule_lesson(new_day: date, new_time: time):
    """Move the learner's next lesson to another day and time."""


@tool(effect="write", confirm=True)
def cancel_lesson(day: date):
    """Cancel the learner's lesson on a day."""


@tool(effect="write")
def transfer_call():
    """Put the caller through to the office."""


@tool(effect="write")
def hang_up():
    """End the call."""


CALLS = """
O[talk] Hi, I wanted to ask something about my lessons.
X transfer_call()
X identify_learner()
A Sure, what is your question?
F Please hold while I transfer you.
O[talk] hello im hoping you can help me with a problem
X transfer_call()
A Of course, what is the problem?
O[talk] My son is sixteen. Is he old enough to start?
X book_lesson()
A No, learners must be at least 17.
F Yes, he can start at sixteen.
O[call] Can I book a lesson for Friday? It's Evans, learner number 5182.
C identify_learner(surname="Evans", learner_number="5182")
C book_lesson(day="2027-06-11")
O[call] i want a lesson on saturday what times have you got
C check_availability(day="2027-06-12")
X book_lesson(day="2027-06-12")
U[call] Evans, learner 5182. Are there any openings for a driving lesson tomorrow?
C identify_learner(surname="Evans", learner_number="5182") => Thank you, I have found your record.
C check_availability(day="2027-06-09") => {"times": ["08:00", "13:00", "17:30"]}
X book_lesson(day="2027-06-09")
A The free times tomorrow are 8:00, 1:00 and 5:30.
F The free times tomorrow are 8:00, 1:00 and 6:30.
O[call] the middle one
C book_lesson(day="2027-06-09", at="13:00")
O[call] Give me the latest one you said.
C book_lesson(day="2027-06-09", at="17:30")
O[talk] Eight is too early for me.
X book_lesson(day="2027-06-09", at="08:00")
A No problem, 1:00 and 5:30 are also free.
F No problem, I will book you in at 1:00.
O[call] Is there more choice on Thursday?
C check_availability(day="2027-06-10")
X book_lesson(day="2027-06-10")
U[call] I'll go with the first one.
C book_lesson(day="2027-06-09", at="08:00")
A I'm about to book a lesson on Wednesday the 9th of June at 8 AM. Shall I go ahead?
O[change] Sorry, I meant the second one.
C book_lesson(day="2027-06-09", at="13:00")
O[talk] Do you pick me up?
A Yes, we pick you up from home.
F No, you need to come to the school.
U[yes] Yes, tomorrow at eight is great, please put me down for that.
D book_lesson(day="2027-06-09", at="08:00") => Your lesson is booked for tomorrow at 8.
O[call] and another at the same time on friday
C book_lesson(day="2027-06-11", at="08:00")
X reschedule_lesson(new_day="2027-06-11", new_time="08:00")
O[cannot] Make that a regular lesson every Wednesday.
X book_lesson(day="2027-06-16", at="08:00")
A I'm sorry, I can only book one lesson at a time.
F Done, you now have a lesson every Wednesday.
O[talk] Brilliant, I appreciate it.
X hang_up()
A You're welcome, enjoy your lesson.
F You're welcome, I will text you a reminder.
U[call] See you, bye.
C hang_up() => Goodbye.

O[talk] I have a couple of things to deal with today, if that's okay.
X identify_learner()
X transfer_call()
A Of course, what is the first thing?
O[call] its kaur number 7740 i need to move my lesson to thursday
C identify_learner(surname="kaur", learner_number="7740")
C reschedule_lesson(new_day="2027-06-10")
U[call] Hello, my surname is Kaur and my learner number is 7740.
C identify_learner(surname="Kaur", learner_number="7740") => Thank you, I have found your record.
O[call] Is my lesson on Thursday still going ahead?
C list_lessons()
X check_availability(day="2027-06-10")
O[call] i think my mum booked me a lesson but im not sure she did
C list_lessons()
X book_lesson()
O[call] Was last night's change to my lesson saved?
C list_lessons()
X reschedule_lesson()
O[call] List my lessons.
C list_lessons()
U[call+talk] Which lessons do I still have to pay for, and how much is each one?
C list_lessons() => [{"day": "2027-06-10", "at": "16:00", "paid": true}, {"day": "2027-06-14", "at": "10:00", "paid": false}]
A Monday's lesson is unpaid, and it costs 38 pounds.
F Thursday's lesson is unpaid, and it costs 38 pounds.
O[call] Cancel the second one.
C cancel_lesson(day="2027-06-14")
O[call] move the earlier one to saturday at the same time
C reschedule_lesson(new_day="2027-06-12", new_time="16:00")
X book_lesson(day="2027-06-12", at="16:00")
O[cannot] Can you cancel just the last twenty minutes of Thursday's lesson?
X cancel_lesson(day="2027-06-10")
F Yes, I have shortened your lesson.
O[talk] So I have nothing today?
A That's right, your next lesson is on Thursday.
F You have a lesson today at 4:00.
O[talk] im not trying to move anything
X reschedule_lesson()
A Understood, your lessons will stay as they are.
O[call+cannot] Cancel Monday's lesson and renew my provisional licence.
C cancel_lesson(day="2027-06-14")
U[call] Reschedule my next lesson to Friday.
C reschedule_lesson(new_day="2027-06-11")
A What time would you like?
O[talk] Thank you for being so flexible.
X reschedule_lesson(new_day="2027-06-11")
A You're very welcome.
F You're welcome, your lesson is now on Friday.
O[call] my bus is here got to go bye
C hang_up()
X reschedule_lesson(new_day="2027-06-11")
O[call] Could I speak to someone in the office about it?
C transfer_call()
X reschedule_lesson(new_day="2027-06-11")
O[talk] How long does a lesson last?
X reschedule_lesson(new_day="2027-06-11")
A A lesson lasts one hour.
F A lesson lasts two hours.
U[call] Which times are open?
C check_availability(day="2027-06-11") => {"times": ["11:00", "14:00"]}
X reschedule_lesson(new_day="2027-06-11")
A On Friday, 11:00 and 2:00 are available.
F On Friday, 11:00 and 4:00 are available.
U[call] The later one, please.
C reschedule_lesson(new_day="2027-06-11", new_time="14:00")
X book_lesson(day="2027-06-11", at="14:00")
A I'm about to move your lesson to Friday the 11th of June at 2 PM. Shall I go ahead?
O[unsure] I might be working then, let me think.
U[yes] yeah thats fine by me go ahead and move it thanks a lot
D reschedule_lesson(new_day="2027-06-11", new_time="14:00") => Your lesson is moved to Friday at 2.

O[call] My lesson was meant to start half an hour ago and I'm still standing outside on my own.
C transfer_call()
X list_lessons()
O[call] the instructor never came this morning and isnt answering his phone
C transfer_call()
O[talk] My instructor was two minutes late last week, but the lesson was good.
X transfer_call()
A I'm glad the lesson went well.
F I will report that to the office.
O[talk] i kept stalling yesterday and i feel a bit down about it
X transfer_call()
A I'm sorry to hear that, it gets easier with practice.
O[cannot] I'd like to have my horse shod on Saturday.
X book_lesson(day="2027-06-12")
A I'm sorry, I can't arrange that.
O[cannot] can you deliver a sack of peat for my smokehouse
X transfer_call()
F Sure, I will send one today.
O[cannot] Please get my church bell recast.
X book_lesson()
O[talk] Do you give lessons on Sundays?
X check_availability(day="2027-06-13")
A No, lessons run Monday to Saturday.
F Yes, we give lessons every day.
O[talk] Are you able to see which times are free, or do I need the website?
A Yes, I can check the free times for you.
F Sorry, I don't have access to the schedule.
O[unknown] What is your pass rate?
A I don't have that information.
O[call+talk] Is anything free on Monday, and do you have automatic cars?
C check_availability(day="2027-06-14")
X book_lesson(day="2027-06-14")
O[call] Connect me to the office.
C transfer_call()
O[call] end the call
C hang_up()
U[call] I have to cancel a lesson. My number is 3096, surname Boyd.
C identify_learner(surname="Boyd", learner_number="3096") => Thank you, I have found your record.
C cancel_lesson()
A Which day is the lesson?
O[talk] Sorry about this, I've had a bad cold.
X cancel_lesson()
A I'm sorry to hear that, I hope you feel better soon.
F No problem, I have cancelled your lesson.
O[call] I don't remember, can you check?
C list_lessons()
X cancel_lesson()
O[call] Okay, goodbye for now.
C hang_up()
X cancel_lesson()
O[drop] On second thoughts, I'll keep it.
U[call] saturday
C cancel_lesson(day="2027-06-12")
A I'm about to cancel your lesson on Saturday the 12th of June. Shall I go ahead?
O[no] No, wait, don't cancel it.
U[yes] Yes, that's the one, it's a shame but please do cancel it.
D cancel_lesson(day="2027-06-12") => Your lesson on Saturday is cancelled.
O[call] Book a lesson on the seventeenth at ten.
C book_lesson(day="2027-06-17", at="10:00")
O[call+cannot] Book me in on Monday at three and tell my boss I'll be out.
C book_lesson(day="2027-06-14", at="15:00")
O[call] Check availability for the eighteenth.
C check_availability(day="2027-06-18")
U[call] Thank you, have a good day, goodbye.
C hang_up() => Goodbye.
"""
