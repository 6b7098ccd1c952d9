from datetime import date, time
from typing import Literal

from sayso import tool

INSTRUCTIONS = """You answer the phone for Fringe Hair Salon at 12 Market Street. We are open Wednesday to Saturday from
9 to 6, and on Tuesday from 9 to 1. A cut is 35 pounds, a colour is 70 and a blow dry is 25. We take cards but not cash.
Identify the caller by name and mobile number before you look up or change their appointments. Put the caller through to
the salon manager only if they ask for a person or have a skin reaction after a treatment. Hang up when the caller says
goodbye."""

Service = Literal["cut", "colour", "blow dry"]


@tool(effect="read")
def identify_client(name: str, mobile: str):
    """Identify the client by name and mobile number."""


@tool(effect="read")
def free_times(day: date):
    """List the free appointment times on a day."""


@tool(effect="read")
def my_appointments():
    """Look up the client's upcoming appointments."""


@tool(effect="write", confirm=True)
def book_appointment(service: Service, day: date, at: time):
    """Book a new appointment."""


@tool(effect="write", confirm=True)
def move_appointment(day: date, at: time):
    """Move the client's next appointment to a new day and time."""


@tool(effect="write", confirm=True)
def cancel_appointment():
    """Cancel the client's next appointment."""


@tool(effect="write")
def put_through():
    """Transfer the call to the salon manager."""


@tool(effect="write")
def hang_up():
    """End the call."""


CALLS = """
O[talk] Hello, I have a question about my hair appointment.
X put_through()
X identify_client()
A Of course, what would you like to know?
F I will transfer you to the manager now.
O[talk] hi i need some help with something
X put_through()
A Sure, how can I help?
O[talk] Are you open this afternoon at four?
X free_times(day="2027-06-08")
A No, we close at 1 today.
F Yes, we are open until 6 today.
O[call] I'd like to book a colour. My name is Nina Shaw and my mobile is 07700 900114.
C identify_client(name="Nina Shaw", mobile="07700 900114")
C book_appointment(service="colour")
O[call] Do you have anything free for a colour on Friday?
C free_times(day="2027-06-11")
X book_appointment(service="colour", day="2027-06-11")
U[call] This is Nina Shaw, 07700 900114. What times do you have for a cut on Thursday?
C identify_client(name="Nina Shaw", mobile="07700 900114") => Thank you, Nina.
C free_times(day="2027-06-10") => {"free": ["09:30", "11:00", "15:15"]}
X book_appointment(service="cut", day="2027-06-10")
A On Thursday we have 9:30, 11:00 and 3:15.
F On Thursday we have 9:30, 12:00 and 3:15.
O[call] The second one, please.
C book_appointment(service="cut", day="2027-06-10", at="11:00")
O[call] ill take the earliest
C book_appointment(service="cut", day="2027-06-10", at="09:30")
O[call] What about Saturday?
C free_times(day="2027-06-12")
X book_appointment(service="cut", day="2027-06-12")
O[talk] So there is only one in the afternoon?
A Yes, the only afternoon time is 3:15.
F No, there is also one at 4:30.
U[call] The last one works for me.
C book_appointment(service="cut", day="2027-06-10", at="15:15")
A I'm about to book a cut on Thursday the 10th of June at 3:15 PM. Shall I go ahead?
O[change] can we do the same time on friday instead
C book_appointment(service="cut", day="2027-06-11", at="15:15")
O[yes] yes thats right thursday is good for me please book it
D book_appointment(service="cut", day="2027-06-10", at="15:15")
U[yes] Yes, that sounds perfect, go ahead and book that for me, thank you.
D book_appointment(service="cut", day="2027-06-10", at="15:15") => Your cut is booked for Thursday at 3:15.
O[cannot] Can you book that same slot every six weeks from now on?
X book_appointment(service="cut", day="2027-06-10", at="15:15")
A I'm sorry, I can't set up repeating appointments.
F Sure, I will book it every six weeks.
O[talk] Great, thank you for your help.
X hang_up()
A You're welcome, have a nice day.
F You're welcome, I will send you a confirmation text.
U[call] That's everything, goodbye.
C hang_up() => Goodbye.

O[talk] Good morning, I've got a few things to sort out.
X identify_client()
X put_through()
A Good morning, what would you like to start with?
O[call] i need to cancel my appointment its omar reid 07700 900258
C identify_client(name="omar reid", mobile="07700 900258")
C cancel_appointment()
U[call] I can't remember when I'm supposed to come in.
C my_appointments() !? Identify the client first.
A What are your name and mobile number?
O[talk] Sure, one moment, it's a new number.
X identify_client()
A No problem, take your time.
U[call] Omar Reid, 07700 900258.
C identify_client(name="Omar Reid", mobile="07700 900258") => Thank you, Omar.
D my_appointments() => [{"service": "cut", "day": "2027-06-11", "at": "10:00", "stylist": "Kim"}]
A You have a cut with Kim on Friday at 10:00.
F You have a cut with Kim on Friday at 2:00.
O[talk] I don't want to cancel it, I was only checking.
X cancel_appointment()
A Understood, I won't cancel it.
F Okay, your appointment has been cancelled.
O[call] Could I come at the same time on Saturday instead?
C move_appointment(day="2027-06-12", at="10:00")
X book_appointment(service="cut", day="2027-06-12", at="10:00")
O[call] Cancel my appointment.
C cancel_appointment()
O[call+cannot] Move it to Thursday at two, and order me a taxi.
C move_appointment(day="2027-06-10", at="14:00")
U[call] I need to change it to another day.
C move_appointment()
X cancel_appointment()
A Which day would you like?
O[talk] thanks youre being very helpful
X move_appointment()
A You're welcome.
F You're welcome, your appointment has been moved.
O[call] Sorry, I have to go now, bye.
C hang_up()
X move_appointment()
O[call] Can I just talk to a person?
C put_through()
X move_appointment()
O[talk] Are you open on Mondays?
X move_appointment(day="2027-06-14")
A No, we are closed on Mondays.
F Yes, we are open on Mondays from 9 to 6.
O[call] what is available tomorrow
C free_times(day="2027-06-09")
X move_appointment(day="2027-06-09")
U[call] Tomorrow at half past four.
C move_appointment(day="2027-06-09", at="16:30")
A I'm about to move your appointment to Wednesday the 9th of June at 4:30 PM. Shall I go ahead?
O[no] No, leave it where it is.
U[yes] Yes please, that's much easier for me with work.
D move_appointment(day="2027-06-09", at="16:30") => Your appointment is now tomorrow at 4:30.
O[call] i also want a blow dry on saturday at nine
C book_appointment(service="blow dry", day="2027-06-12", at="09:00")
X move_appointment(day="2027-06-12", at="09:00")
U[talk] Sorry, which day is it now?
A It is tomorrow at 4:30.
F It is on Friday at 10:00.

O[call] I had my hair coloured with you yesterday and now my scalp is burning and covered in a rash.
C put_through()
X book_appointment(service="colour")
O[call] since the dye on saturday my ears and neck have been red and swollen
C put_through()
O[talk] I had my hair coloured last week and it came out a little darker than I expected.
X put_through()
A I'm sorry to hear that.
F I'm sorry, I am putting you through to the manager.
O[talk] my skin was completely fine after the colour by the way
X put_through()
A I'm glad to hear that.
O[cannot] I'd like to hire a kiln for the weekend.
X book_appointment(day="2027-06-12")
A I'm sorry, I can't help with hiring a kiln.
O[cannot] can you send someone to thatch my barn
X put_through()
F Yes, I will send someone to your barn.
O[talk] Is it possible to make bookings on this line?
A Yes, I can book an appointment for you.
F No, I am not able to book appointments.
O[call+talk] What's free on Saturday, and how much is a blow dry?
C free_times(day="2027-06-12")
X book_appointment(service="blow dry", day="2027-06-12")
U[call] My name is Beth Cole, mobile 07700 900371.
C identify_client(name="Beth Cole", mobile="07700 900371") => Thank you, Beth.
O[call] Am I still booked in for this week?
C my_appointments()
X book_appointment()
O[call] did my appointment get moved in the end
C my_appointments()
X move_appointment()
O[call] I was wondering if my husband cancelled my colour like I asked him to.
C my_appointments()
X cancel_appointment()
U[call+talk] When is my next appointment, and can I pay in cash?
C my_appointments() => [{"service": "colour", "day": "2027-06-12", "at": "13:00"}, {"service": "cut", "day": "2027-07-01", "at": "09:00"}]
A Your colour is on Saturday at 1:00, and we only take cards.
F Your colour is on Saturday at 1:00, and cash is fine.
O[cannot] Cancel just the second half of the colour appointment.
X cancel_appointment()
F Okay, I have cancelled the second half.
O[unknown] Which brand of dye do you use?
A I don't have that information.
U[call] I won't be able to make Saturday, so please take it off.
C cancel_appointment()
X move_appointment(day="2027-06-12")
A I'm about to cancel your next appointment. Shall I go ahead?
O[unsure] hmm im not sure now
U[yes] Yes, that's correct, I'm away that day so it has to go.
D cancel_appointment() => Your colour on Saturday is cancelled.
U[call] ok thanks bye
C hang_up() => Goodbye.

O[talk] im calling about my hair
X identify_client()
X put_through()
A Sure, what can I do for you?
O[call] Put me through to the manager.
C put_through()
O[call] Hang up, please.
C hang_up()
O[cannot] I need a mooring for my boat on Friday night.
X book_appointment(day="2027-06-11")
F Your mooring is booked for Friday.
O[call] Show me the free times for tomorrow.
C free_times(day="2027-06-09")
U[call] lucy park here 07700 900486 i want to make an appointment
C identify_client(name="lucy park", mobile="07700 900486") => Thank you, Lucy.
C book_appointment()
A Would you like a cut, a colour or a blow dry?
O[talk] It's been ages since I had anything done.
X book_appointment()
F I have booked you in for a cut.
O[call] actually ill ring back later goodbye
C hang_up()
X book_appointment()
O[call] First tell me what I already have booked.
C my_appointments()
X book_appointment()
O[drop] Never mind, I don't need one.
U[talk] How much are the cut and the blow dry?
X book_appointment(service="cut")
A A cut is 35 pounds and a blow dry is 25.
F A cut is 45 pounds and a blow dry is 25.
U[call] The cheaper one, then.
C book_appointment(service="blow dry")
A Which day would you like?
O[talk] okay thank you
X book_appointment(service="blow dry")
X hang_up()
F I will book that for you right away.
U[call+talk] is there any space on friday and where are you
C free_times(day="2027-06-11") => {"free": ["12:00", "17:00"]}
X book_appointment(service="blow dry", day="2027-06-11")
A Friday has 12:00 and 5:00 free, and we are at 12 Market Street.
F Friday is fully booked, and we are at 12 Market Street.
O[call+cannot] Book the later one and email me a receipt.
C book_appointment(service="blow dry", day="2027-06-11", at="17:00")
O[call] The earlier one is better.
C book_appointment(service="blow dry", day="2027-06-11", at="12:00")
"""
