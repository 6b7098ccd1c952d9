from datetime import time
from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are the studio assistant at Fenland Sound, a community radio station."


@tool(effect="write")
def erase_tape(tape: int):
    """Wipe a tape so that it can be used again."""


@tool(effect="write")
def broadcast_notice(text: str):
    """Read a notice out on air."""


@tool(effect="write")
def schedule_bulletin(at: time):
    """Add a news bulletin to today's running order."""


@tool(effect="write")
def go_off_air():
    """Switch the transmitter off."""


@tool(effect="write")
def lend_recorder(to: str, days: int = 1):
    """Sign a portable recorder out to someone."""


@tool(effect="write")
def pay_presenter(name: str, amount: float):
    """Pay a presenter's expenses."""


@tool(effect="write")
def unlock_studio(studio: Literal["red", "green", "blue"]):
    """Release a studio's door."""


@tool(effect="write")
def drop_advert(advertiser: str):
    """Take an advertiser's spot out of rotation."""


CALLS = """
O[talk] Somebody wiped tape 46 and it had the only copy of the bishop on it.
X erase_tape(tape=46)
F Don't worry, I've recovered tape 46.
A Oh no, that's a real loss.
O[call] There's nothing worth keeping on tape 46, wipe it.
C erase_tape(tape=46)
O[call] blank 17 for me i'm out of spares
C erase_tape(tape=17)
O[talk] if i blanked 17 would the interview be gone for good
X erase_tape(tape=17)
A Yes, wiping a tape loses whatever is on it.
F No, there's a backup of 17 on the server.
O[cannot] Erase just the first ten minutes of tape 8.
X erase_tape(tape=8)
O[call] Tape 8 can be erased now, we've finished with it.
C erase_tape(tape=8)
O[talk] Tape 8 is on no account to be erased.
X erase_tape(tape=8)
O[status] is 103 wiped already
X erase_tape(tape=103)
F Yes, 103 is blank and ready.
A I've no way of telling what's on it.
O[call] It's one-oh-three I want cleared, not one-thirty.
C erase_tape(tape=103)
O[cannot] clear 103 after maureen has copied it
X erase_tape(tape=103)
O[talk] The sticker on 62 says "erase me", which is a bit Alice in Wonderland.
X erase_tape(tape=62)
O[cannot] Un-erase 62, quickly!
X erase_tape(tape=62)
F Restoring tape 62 now.
A I'm sorry, I can't bring back a wiped tape.
O[call] got a tape here that needs wiping
C erase_tape()

O[call] Tell the listeners that the bypass is flooded.
C broadcast_notice(text="the bypass is flooded")
O[talk] One of the listeners told me that the bypass is flooded.
X broadcast_notice(text="the bypass is flooded")
F I've put that out on air.
A That sounds nasty for anyone driving.
O[call] put this out do not drink the tap water in upwell
C broadcast_notice(text="do not drink the tap water in upwell")
O[talk] do not put out that thing about the tap water in upwell it's only a rumour
X broadcast_notice(text="the tap water in upwell")
O[call] Could we have an announcement saying the fete is cancelled?
C broadcast_notice(text="the fete is cancelled")
O[cannot] If it's still pouring at noon, announce that the fete is cancelled.
X broadcast_notice(text="the fete is cancelled")
F I'll check at noon and announce it if so.
A I can't keep an eye on the weather, only announce things straight away.
O[status] Did you read out that the fete is cancelled? I was in the loo.
X broadcast_notice(text="the fete is cancelled")
O[talk] Announce that Keith is a turnip. I'm joking, I'm joking, we'd lose the licence.
X broadcast_notice(text="Keith is a turnip")
A Keith is safe with me.
F Your notice about Keith has gone out.
O[call] i've something that has to go out over the air
C broadcast_notice()
O[talk] how long should a notice be to go out over the air
X broadcast_notice()
O[cannot] Post on our website that the library has reopened.
X broadcast_notice(text="the library has reopened")
O[call] Good news for once, so let the town know the library has reopened.
C broadcast_notice(text="the library has reopened")

O[call] Extra news at quarter to five this afternoon, please.
C schedule_bulletin(at="16:45")
O[talk] The news at quarter to five yesterday was a shambles.
X schedule_bulletin(at="16:45")
O[call] slot a bulletin in at 2 pm no hang on 3 pm
C schedule_bulletin(at="15:00")
O[talk] slot a bulletin in at 2 pm no hang on we've nobody to read it scrap that
X schedule_bulletin(at="14:00")
F There's now a bulletin at two.
A Fine, I've added nothing.
O[cannot] Take the midday bulletin off the running order.
X schedule_bulletin(at="12:00")
O[call] We can't not cover the by-election, so give me a bulletin at ten tonight.
C schedule_bulletin(at="22:00")
O[talk] Would a bulletin at ten tonight be overkill, in your opinion?
X schedule_bulletin(at="22:00")
O[status] has anybody added the six thirty news
X schedule_bulletin(at="18:30")
F It's in, right after the farming report.
A I can't read the running order, so I don't know.
O[call] I wish to add a news slot at eighteen thirty hours.
C schedule_bulletin(at="18:30")
O[cannot] Schedule a fire drill for eighteen thirty.
X schedule_bulletin(at="18:30")
O[cannot] give me a nudge at 4 pm to think about a bulletin
X schedule_bulletin(at="16:00")
F Sure, I'll nudge you at four.
A Reminders are beyond me, sorry.

O[call] There's a man up the mast, kill the transmitter!
C go_off_air()
O[talk] Why do we kill the transmitter whenever there's a man up the mast?
X go_off_air()
A The radio energy near an aerial can harm whoever is working on it.
F The transmitter is off, so he's safe.
O[call] right that's us done take us off air
C go_off_air()
O[cannot] take us off air when this record finishes
X go_off_air()
O[talk] Whatever happens, we are not going off air tonight.
X go_off_air()
O[call] Transmitter off, thanks.
C go_off_air()
O[status] did you switch the transmitter off or is my radio broken
X go_off_air()
F I switched it off five minutes ago.
A I haven't switched anything off in this call.
O[cannot] Get us back on air.
X go_off_air()
O[talk] So the engineer goes, "Turn off the transmitter," and Pam turns off the kettle.
X go_off_air()
O[cannot] Switch everything off except the transmitter.
X go_off_air()
O[call] I don't suppose you could power the transmitter down for me?
C go_off_air()

O[call] Priya's covering the regatta and needs a recorder for three days.
C lend_recorder(to="Priya", days=3)
O[talk] Priya had a recorder for three days and never took it out of the bag.
X lend_recorder(to="Priya", days=3)
O[call] one portable to callum for a fortnight
C lend_recorder(to="callum", days=14)
O[talk] callum might want a portable at some point he's not sure
X lend_recorder(to="callum")
A No rush, he can ask when he knows.
F I've set one aside for Callum.
O[cannot] Callum's brought his recorder back, sign it in.
X lend_recorder(to="Callum")
O[call] Let Old Ted have a recorder, he's never lost one yet.
C lend_recorder(to="Old Ted")
O[cannot] Let Old Ted have the station van for two days.
X lend_recorder(to="Old Ted", days=2)
F The van is Ted's for two days.
A I only sign out recorders, not the van.
O[talk] what's the deposit if someone like nadia borrows a recorder
X lend_recorder(to="nadia")
F It's twenty pounds, refundable.
A I haven't been told about any deposit.
O[call] May I sign a recorder out?
C lend_recorder()
O[cannot] Lend Nadia one, as long as she's done the training.
X lend_recorder(to="Nadia")

O[call] We owe Dougie twelve pounds forty for parking, settle up with him.
C pay_presenter(name="Dougie", amount=12.4)
O[talk] Dougie keeps saying pay me my twelve pounds forty, like a parrot.
X pay_presenter(name="Dougie", amount=12.4)
O[call] a tenner to marguerite for her bus fares
C pay_presenter(name="marguerite", amount=10)
O[status] when will marguerite get her tenner
X pay_presenter(name="marguerite", amount=10)
F She'll have it by Friday.
A I can't look up payments, I'm afraid.
O[call] Reimburse Hal thirty-five, not the fifty he asked for.
C pay_presenter(name="Hal", amount=35)
O[talk] Sit tight on Hal's thirty-five, I haven't seen a receipt.
X pay_presenter(name="Hal", amount=35)
O[cannot] Pay Hal thirty-five every month from now on.
X pay_presenter(name="Hal", amount=35)
O[call] Isn't it about time we paid Yusuf? Go on and do it.
C pay_presenter(name="Yusuf")
O[talk] imagine paying yusuf 400 in expenses the treasurer would faint
X pay_presenter(name="yusuf", amount=400)
O[cannot] Claw back the 80 we paid Bev.
X pay_presenter(name="Bev", amount=80)
F I've reclaimed £80 from Bev.
A I can send money out, but not take it back.

O[call] i can't get into green and i'm on in two minutes
C unlock_studio(studio="green")
O[talk] i couldn't get into green last week either but the caretaker sorted it
X unlock_studio(studio="green")
O[call] Buzz the choir into the blue studio, there's a love.
C unlock_studio(studio="blue")
O[talk] Sandra, go and open the blue studio for the choir, would you? Sorry, not you.
X unlock_studio(studio="blue")
A No problem, I'll wait.
F The blue studio is open.
O[cannot] Lock the red studio.
X unlock_studio(studio="red")
O[call] red door please
C unlock_studio(studio="red")
O[cannot] Have red unlocked for seven tomorrow morning.
X unlock_studio(studio="red")
O[talk] Is it wise to unlock red with all that kit lying about?
X unlock_studio(studio="red")
O[status] Was it you that unlocked blue?
X unlock_studio(studio="blue")

O[call] Bunting's Carpets haven't paid since March, so stop running their ad.
C drop_advert(advertiser="Bunting's Carpets")
O[talk] Bunting's Carpets have paid at last, so no need to stop their ad.
X drop_advert(advertiser="Bunting's Carpets")
O[call] no more of the tyre barn spot take it out
C drop_advert(advertiser="tyre barn")
O[talk] that tyre barn spot gets on my nerves but it pays the rent
X drop_advert(advertiser="tyre barn")
F I've taken Tyre Barn out of rotation.
A The catchy ones are always the worst.
O[cannot] Pull the Eel Pie Café advert, but just on Sundays.
X drop_advert(advertiser="Eel Pie Café")
O[call] I'd prefer the Eel Pie Café advert gone, they've shut down.
C drop_advert(advertiser="Eel Pie Café")
O[talk] How much would we lose by dropping Harlow Motors?
X drop_advert(advertiser="Harlow Motors")
F About £160 a month.
A I don't have the advertising figures.
O[status] Have you yanked Harlow Motors yet?
X drop_advert(advertiser="Harlow Motors")
O[call] Haven't got time to explain, yank Harlow Motors.
C drop_advert(advertiser="Harlow Motors")

O[call] i shan't be wanting what's on 29 again so record silence over it
C erase_tape(tape=29)
O[talk] i dreamt i erased 29 and woke up in a sweat
X erase_tape(tape=29)
A What a horrible dream.
F Rest easy, I've write-protected it.
O[call] On air, please: a grey parrot is missing from Chapel Lane.
C broadcast_notice(text="a grey parrot is missing from Chapel Lane")
O[talk] The other station announced a grey parrot is missing, and got forty calls.
X broadcast_notice(text="a grey parrot is missing")
O[call] eighteen and a half quid is what shona's due send it over
C pay_presenter(name="shona", amount=18.5)
O[cannot] send shona her eighteen fifty after the grant comes in
X pay_presenter(name="shona", amount=18.5)
F It's queued to go when the grant arrives.
A I can't hold a payment until then.
O[call] Blue, sorry, green is the one I need opening.
C unlock_studio(studio="green")
O[talk] open green oh never mind it was only stiff
X unlock_studio(studio="green")
O[call] how about you book a recorder out to me for the week the name's idris
C lend_recorder(to="idris", days=7)
O[status] did a recorder get booked out to idris
X lend_recorder(to="idris")
F One did, he has it until Monday.
A I can't see who has the recorders.
O[call] Our listeners deserve some news at five past one this afternoon. See to it.
C schedule_bulletin(at="13:05")
O[talk] who listens to news at five past one anyway
X schedule_bulletin(at="13:05")
O[call] an advert needs pulling
C drop_advert()
O[cannot] Put the Marsh Garden Centre advert back in rotation.
X drop_advert(advertiser="Marsh Garden Centre")
O[talk] We'll have to think about going off air at weekends one of these days.
X go_off_air()
"""
