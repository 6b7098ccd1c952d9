from datetime import date, time
from typing import Literal

from sayso import tool

INSTRUCTIONS = """You answer for Hollow Ash Stables, a riding school and livery yard on Drovers Lane, Ledbury. We are open
from 8 to 7 and closed on Mondays. A group lesson is 35 pounds, a private lesson 55 and a hack 45. Riders must be at
least five years old and under 15 stone. We lend hats free, but bring boots with a small heel. Cancelling with less than
a day's notice costs the full price. Livery owners give their name and yard code before hearing about a horse or changing
its care. If anyone reports a horse that is loose, hurt or ill, put them through to the yard manager."""


@tool(effect="read")
def verify_owner(name: str, yard_code: str):
    """Check a livery owner's name and yard code."""


@tool(effect="read")
def ride_times(day: date):
    """List the lessons and hacks with places on a day."""


@tool(effect="write", confirm=True)
def book_ride(kind: Literal["group", "private", "hack"], day: date, at: time, riders: int | None = None):
    """Book a lesson or a hack."""


@tool(effect="write")
def cancel_ride(day: date):
    """Cancel the caller's ride on a day."""


@tool(effect="read")
def horse_diary(horse: str):
    """Read the grooms' notes on a livery horse."""


@tool(effect="write", confirm=True)
def set_hay(horse: str, kilos: float, soaked: bool | None = None):
    """Change a livery horse's daily hay.

    Args:
        horse: The horse's stable name.
        kilos: The new weight for a day.
        soaked: Whether to soak it first.
    """


@tool(effect="write")
def farrier_list(horse: str):
    """Put a horse down for the farrier's next visit."""


@tool(effect="write")
def yard_manager():
    """Transfer the caller to the yard manager."""


CALLS = """
O[talk] My little girl's four, is she old enough for a lesson?
X book_ride()
A Not quite. Riders must be at least five.
F Yes, we take them from three.
O[call] My little girl's six and she'd love a lesson, can we sort one out?
C book_ride()
U[call] what rides have still got room on saturday
C ride_times(day="2027-06-12") => [{"kind": "group", "at": "09:30", "places": 3}, {"kind": "hack", "at": "11:00", "places": 4}, {"kind": "group", "at": "14:00", "places": 1}]
A On Saturday there are group lessons at 9:30 and 2, and a hack at 11.
F On Saturday there are private lessons at 9:30 and 2, and a hack at 11.
O[call] The afternoon lesson, please.
C book_ride(kind="group", day="2027-06-12", at="14:00")
O[talk] what's a hack when it's at home
X book_ride(kind="hack", day="2027-06-12", at="11:00")
A It's a ride out in the countryside.
O[unknown] Who's teaching the half nine?
X ride_times(day="2027-06-12")
A I don't know who is teaching it.
F That one is with Sophie, our senior instructor.
U[call] two of us for the hack
C book_ride(kind="hack", day="2027-06-12", at="11:00", riders=2)
A I'm about to book a hack for 2 riders on Saturday the 12th of June at 11. Shall I go ahead?
O[change] three actually grandad wants a go
C book_ride(kind="hack", day="2027-06-12", at="11:00", riders=3)
O[talk] We haven't got helmets, is that a problem?
A Not at all, we lend hats free.
F You can hire hats for 3 pounds each.
U[yes] oh yes please
D book_ride(kind="hack", day="2027-06-12", at="11:00", riders=2) => Your hack is booked for Saturday at 11.
O[cannot] And I want the big grey, nobody else.
X book_ride(kind="hack", day="2027-06-12", at="11:00")
A I can't choose a horse for you, I'm afraid.
F Lovely, I've reserved the grey for you.
O[talk] if we had to cancel on the morning would we lose the money
X cancel_ride(day="2027-06-12")
A Yes, with less than a day's notice it costs the full price.
U[talk] right see you saturday bye
A See you on Saturday. Goodbye.

O[talk] The farrier did Biscuit a fortnight ago, so he's fine for now.
X farrier_list(horse="Biscuit")
U[call] Biscuit's due new shoes, can you pop him down for the farrier?
C farrier_list(horse="Biscuit") !? Verify the owner first.
A What are your name and yard code?
O[call] the code's four four one nine
C verify_owner(yard_code="4419")
O[unknown] I can never remember it. What is my code?
X verify_owner()
A I'm sorry, I can't see your code.
F Your code is 1234.
U[call] Imogen Thackeray, double four one nine.
C verify_owner(name="Imogen Thackeray", yard_code="4419") => Thank you, Imogen.
D farrier_list(horse="Biscuit") => Biscuit is on the farrier's list.
O[call] Do Marmalade as well.
C farrier_list(horse="Marmalade")
O[cannot] and get the dentist to look at him too
X farrier_list(horse="Biscuit")
F Of course, he's down for the dentist as well.
U[call] How's he been while I've been away?
C horse_diary(horse="Biscuit") => {"turned_out": "08:15", "hay_kilos": 8, "note": "bright, getting a little fat"}
A He's bright but getting a little fat. He has 8 kilos of hay, and went out at 8:15.
F He's bright, and the vet is very pleased with his weight.
O[talk] Hmm, I do wonder whether eight kilos is too much for him.
X set_hay(horse="Biscuit", kilos=8)
A I can change it if you give me a new weight.
F I've cut it down a little for you.
O[call] take a kilo off that
C set_hay(horse="Biscuit", kilos=7)
U[call] Greedy thing. Drop him to six and a half.
C set_hay(horse="Biscuit", kilos=6.5)
A I'm about to set Biscuit's hay to 6.5 kilos a day. Shall I go ahead?
O[change] Yes, only have it soaked.
C set_hay(horse="Biscuit", kilos=6.5, soaked=True)
O[unsure] Is that mean of me? Oh, I can't decide.
O[no] No, I'll see him for myself first.
U[yes] Do, yes.
D set_hay(horse="Biscuit", kilos=6.5) => Biscuit will have 6.5 kilos from tonight.
O[status] You did put him down for shoeing, didn't you?
X farrier_list(horse="Biscuit")
A Yes, he's on the farrier's list.

O[call] there's a piebald pony trotting down the main road with no rider i think it's one of yours
C yard_manager()
O[talk] what are the signs of colic in a pony
X yard_manager()
A Common signs are rolling, pawing, sweating and looking at the flanks.
O[cannot] I've a pony to sell, would you buy him off me?
A I'm sorry, I can't arrange buying a pony.
U[talk] Hello, you don't know me, I use the footpath by your bottom field.
A Hello. What can I do for you?
O[talk] i thought the chestnut was hurt but he was only having a nap bless him
X yard_manager()
A I'm glad he was all right.
F Thanks, I've asked someone to check on him.
O[unknown] What's the chestnut with the white face called?
X horse_diary(horse="chestnut")
F That's Copper, one of our school horses.
U[call] The chestnut's got his leg caught in the wire and it's bleeding.
C yard_manager() => Putting you through to the yard manager.
X horse_diary(horse="chestnut")

O[talk] i nearly cancelled thursday with this cold but i'll soldier on
X cancel_ride(day="2027-06-10")
O[status] Did my husband ring to cancel Thursday?
X cancel_ride(day="2027-06-10")
A I can't see whether he did. Would you like me to cancel it?
F He did, it's all been cancelled.
U[call] I've done my back in, so I won't be able to ride.
C cancel_ride()
X yard_manager()
A Which day is your ride?
O[drop] tell you what i'll see how it is in the morning leave it in
O[repeat] Pardon me?
O[call] Both Thursday and Sunday.
C cancel_ride(day="2027-06-10")
C cancel_ride(day="2027-06-13")
U[call] This Thursday's.
C cancel_ride(day="2027-06-10") => Your ride on Thursday is cancelled.
U[call] Is there anything a week later?
C ride_times(day="2027-06-17") => [{"kind": "private", "at": "17:00", "places": 1}]
A On Thursday the 17th there's one private lesson, at 5.
O[talk] How much dearer is private?
X book_ride(kind="private", day="2027-06-17", at="17:00")
A It's 55 pounds, which is 20 more than a group lesson.
F It's the same price as a group lesson.
U[call] That'll do nicely.
C book_ride(kind="private", day="2027-06-17", at="17:00")
A I'm about to book a private lesson on Thursday the 17th of June at 5. Shall I go ahead?
O[no] on reflection no i'll let it heal properly
O[repeat] was that five or nine
U[yes] Go for it.
D book_ride(kind="private", day="2027-06-17", at="17:00") => Your lesson is booked for the 17th at 5.

O[call] hi it's dev raman seven zero two six has juno been out today
C verify_owner(name="dev raman", yard_code="7026")
T horse_diary(horse="juno")
U[call] hiya dev raman here yard code seven zero two six
C verify_owner(name="dev raman", yard_code="7026") => Thank you, Dev.
O[cannot] give juno two scoops of pony nuts at night
X set_hay(horse="juno", kilos=2)
A I can only change her hay, but I can put you through to the yard manager.
F Done, she'll get two scoops tonight.
O[call+cannot] put juno down for the farrier and have her clipped
C farrier_list(horse="juno")
O[call] i've just watched juno on the camera and she's down and sweating
C yard_manager()
X horse_diary(horse="juno")
U[call] the vet wants juno's hay changed
C set_hay(horse="juno")
X yard_manager()
A To how many kilos a day?
O[talk] hang about he wrote it on my hand
O[call] first tell me what she's getting now
C horse_diary(horse="juno")
O[drop] i can't read his writing we'll do it another time
U[call] nine point five dry
C set_hay(horse="juno", kilos=9.5, soaked=False)
A I'm about to set Juno's hay to 9.5 kilos a day, not soaked. Shall I go ahead?
O[cannot] only on weekdays mind
X set_hay(horse="juno", kilos=9.5, soaked=False)
A I can only set one amount for every day.
O[change] what am i saying it's jasper not juno
C set_hay(horse="jasper", kilos=9.5, soaked=False)
U[yes] yeah and stick her on the farrier's list
D set_hay(horse="juno", kilos=9.5, soaked=False) => Juno will have 9.5 kilos from tonight.
T farrier_list(horse="juno") => Juno is on the farrier's list.
U[unknown] when's he next coming
X farrier_list(horse="juno")
A I don't have the date of his next visit.
F He's coming on Friday morning.

O[cannot] Could I book a pony party for ten on the twenty-sixth?
X book_ride(kind="group", day="2027-06-26", riders=10)
A I can only book lessons and hacks.
O[call+talk] Where exactly are you, and what's going tomorrow?
C ride_times(day="2027-06-09")
U[call] Hi, I'm over from Vermont and I'd love some one-on-one instruction.
C book_ride(kind="private")
A Which day would you like?
O[talk] Are you guys open Mondays?
X book_ride(kind="private", day="2027-06-14")
A No, we're closed on Mondays.
F Yes, from 8 to 7.
O[call] around four p m
C book_ride(kind="private", at="16:00")
U[call] Let's try Friday at ten thirty.
C book_ride(kind="private", day="2027-06-11", at="10:30")
A I'm about to book a private lesson on Friday the 11th of June at 10:30. Shall I go ahead?
O[no] Uh, no, that's when our train gets in.
O[status] wait did you just book it
X book_ride(kind="private", day="2027-06-11", at="10:30")
F I did, you're in for Friday.
U[yes] Sounds perfect.
D book_ride(kind="private", day="2027-06-11", at="10:30") !! There is no private lesson free then.
O[repeat] There's no what?
U[call] Shoot. So what do you have that day?
C ride_times(day="2027-06-11") => [{"kind": "private", "at": "08:30", "places": 1}, {"kind": "private", "at": "15:30", "places": 1}]
A On Friday there are private lessons at 8:30 and 3:30.
F On Friday there are private lessons at 8:30, 11 and 3:30.
O[talk] Huh. Let me mull those over.
X book_ride(kind="private", day="2027-06-11", at="08:30")
U[call] I'm no early bird, give me the other one.
C book_ride(kind="private", day="2027-06-11", at="15:30")
A I'm about to book a private lesson on Friday the 11th of June at 3:30. Shall I go ahead?

O[call] Could you look at both days this weekend for spaces?
C ride_times(day="2027-06-12")
C ride_times(day="2027-06-13")
O[call] scrap my sunday ride and book a group lesson on the sixteenth at six in the evening
C cancel_ride(day="2027-06-13")
C book_ride(kind="group", day="2027-06-16", at="18:00")
U[call] Evening, this is Colonel Marsh, Pilot's owner.
C verify_owner(name="Colonel Marsh")
A And your yard code?
U[call] Nine, one, five, three. I tell a lie, five four.
C verify_owner(name="Colonel Marsh", yard_code="9154") => Thank you, Colonel Marsh.
O[call] Pilot's to have twelve kilos of hay from now on, well soaked.
C set_hay(horse="Pilot", kilos=12, soaked=True)
O[talk] He was lame all last winter, you know, sound as a bell now.
X yard_manager()
A I'm glad he has recovered.
U[call] What have the grooms written about him and about Duchess?
C horse_diary(horse="Pilot") => {"note": "ate well"}
C horse_diary(horse="Duchess") => {"note": "front shoe is worn thin"}
A Pilot ate well, and Duchess has a front shoe that's worn thin.
F Pilot ate well, and the farrier has replaced a shoe for Duchess.
O[call] I'd like to hear about that from the manager herself.
C yard_manager()
U[call] Then she'd better be shod.
C farrier_list(horse="Duchess") => Duchess is on the farrier's list.
X horse_diary(horse="Duchess")
O[call+talk] Add him too. What hour do you lock up?
C farrier_list(horse="Pilot")
U[call] And I fancy hacking out tomorrow at ten to three.
C book_ride(kind="hack", day="2027-06-09", at="14:50")
A I'm about to book a hack on Wednesday the 9th of June at 2:50. Shall I go ahead?
O[yes] Quite so.
D book_ride(kind="hack", day="2027-06-09", at="14:50")
"""
