from datetime import date, time
from typing import Literal

from sayso import tool

INSTRUCTIONS = """You're the front desk at Tin Lantern Recording, 410 Calloway Street, Tulsa. Keep it friendly and short.
We're open ten in the morning to midnight, seven days. The live room is 75 dollars an hour, the vocal booth 40 and the
mix suite 55. An engineer adds 30 an hour. There's a house drum kit, but bring your own cymbals. Load in through the
alley. No smoking, and we don't rent out gear. We keep session files for one year. Clients must unlock their project with
its PIN before you discuss or send files. Anyone who is locked out or disputes a charge goes straight to the studio
manager."""


@tool(effect="read")
def room_availability(day: date, room: Literal["live room", "vocal booth", "mix suite"] | None = None):
    """See which rooms are free on a day."""


@tool(effect="write", confirm=True)
def book_session(
    room: Literal["live room", "vocal booth", "mix suite"],
    day: date,
    start: time,
    hours: float | None = None,
    engineer: bool | None = None,
):
    """Book studio time.

    Args:
        room: Which room.
        day: The day of the session.
        start: When it begins.
        hours: How long it runs.
        engineer: Whether a house engineer is wanted.
    """


@tool(effect="write", confirm=True)
def cancel_session(artist: str, day: date):
    """Cancel an artist's session."""


@tool(effect="read")
def unlock_project(pin: str):
    """Check a client's project PIN."""


@tool(effect="read")
def list_tracks():
    """List the project's songs and how far along each one is."""


@tool(effect="write")
def send_mix(song: str, file_type: Literal["wav", "mp3"] | None = None):
    """Send the client a download link for a song."""


@tool(effect="write")
def note_for_engineer(note: str):
    """Pass a note to the engineer."""


@tool(effect="write")
def studio_manager():
    """Hand the call to the studio manager."""


CALLS = """
O[talk] yo how much is the booth an hour
X book_session(room="vocal booth", hours=1)
A The vocal booth is 40 dollars an hour.
F It's 40 an hour with an engineer included.
O[call] yo lemme get the booth for an hour
C book_session(room="vocal booth", hours=1)
U[call] Is the live room taken Saturday?
C room_availability(day="2027-06-12", room="live room") => [{"room": "live room", "from": "12:00", "until": "15:00"}, {"room": "live room", "from": "19:00", "until": "23:00"}]
X book_session(room="live room", day="2027-06-12")
A It's free from noon to 3, and from 7 to 11 at night.
F It's wide open from noon until 11.
O[call] what about the mix suite
C room_availability(day="2027-06-12", room="mix suite")
O[talk] Our drummer would never make it up by noon, ha.
X book_session(room="live room", day="2027-06-12", start="12:00")
U[call] We'll take the night slot, all four hours.
C book_session(room="live room", day="2027-06-12", start="19:00", hours=4)
A I'm about to book the live room on Saturday, June 12th at 7 p.m. for 4 hours. Shall I go ahead?
O[change] yeah but throw in an engineer
C book_session(room="live room", day="2027-06-12", start="19:00", hours=4, engineer=True)
O[talk] Do we need to haul our own drums?
A There's a house kit, but bring your own cymbals.
F No, drums and cymbals are all here.
O[unsure] man that's three hundred bucks uhh
U[yes] Heck yeah.
D book_session(room="live room", day="2027-06-12", start="19:00", hours=4) => The live room is yours Saturday at 7.
O[cannot] can we borrow a couple mics for our gig sunday
X book_session(day="2027-06-13")
A Sorry, we don't rent out gear.
F Sure, I'll set two mics aside for you.
O[call] Let the engineer know we're tracking everything live, no click.
C note_for_engineer(note="we're tracking everything live, no click")
U[talk] Sweet. Later, man.
A See you Saturday!

O[talk] What format do you guys usually send mixes in?
X send_mix()
A I can send a mix as a WAV or an MP3.
U[call] hey is our stuff mixed yet
C list_tracks() !? Unlock the project first.
A What's your project PIN?
O[repeat] project what now
O[drop] ah our bassist has it forget it i'll call later
O[cannot] Lost it. Just reset it to four zeros.
X unlock_project(pin="0000")
A I can't reset a PIN, but I can hand you to the studio manager.
F Okay, your PIN is now 0000.
U[call] eight three oh five
C unlock_project(pin="8305") => The project is unlocked.
D list_tracks() => [{"song": "Paper Moth", "stage": "mixed"}, {"song": "Red Dirt Radio", "stage": "mixed"}, {"song": "Overpass", "stage": "tracking"}]
A Paper Moth and Red Dirt Radio are mixed. Overpass is still being tracked.
F All three songs are mixed and ready.
O[call] Shoot me both of the finished ones.
C send_mix(song="Paper Moth")
C send_mix(song="Red Dirt Radio")
O[unknown] when's overpass gonna be done
X list_tracks()
A I don't have a date for that.
F Overpass should be ready by Friday.
O[talk] Don't send anything yet, I wanna hear it on the big speakers first.
X send_mix()
U[call] send over the second one as an m p three
C send_mix(song="Red Dirt Radio", file_type="mp3") => The link for Red Dirt Radio is sent.
O[call] and a wav of it too
C send_mix(song="Red Dirt Radio", file_type="wav")
O[cannot] Go ahead and put it up on Spotify.
X send_mix(song="Red Dirt Radio")
F It'll be on Spotify by tomorrow.
O[status] nothing in my inbox you sure it went
X send_mix(song="Red Dirt Radio", file_type="mp3")
A Yes, the link was sent. It may be in your spam folder.
U[call] i've got a comment for whoever's mixing
C note_for_engineer()
A What should the note say?
O[talk] uh how do i put this nicely
U[call] the snare is way too loud in the chorus
C note_for_engineer(note="the snare is way too loud in the chorus") => Your note is with the engineer.

O[call] we're standing in the alley with all our amps and the door won't open
C studio_manager()
O[talk] which door do we bring the amps in
X studio_manager()
A Load in through the alley.
F Use the front door and take the freight elevator.
O[unknown] Did I leave a black capo in the booth last night?
X room_availability(day="2027-06-07", room="vocal booth")
A I don't know, but the studio manager might.
F Yep, it's here at the front desk.
U[talk] Hi, so, I recorded there back in May.
X book_session()
A Welcome back. What can I do for you?
O[talk] No complaints about the bill or anything, I just wondered how long you hang on to the files.
X studio_manager()
A We keep session files for one year.
F We keep them forever.
U[call] And my card got hit for six hours when we only did four.
C studio_manager() => I'm handing you to the studio manager.
X book_session(hours=4)

O[call] The Velvet Mules can't do tomorrow, take us off.
C cancel_session(artist="The Velvet Mules", day="2027-06-09")
O[talk] hypothetically if our singer's still sick could we bail on friday
X cancel_session(day="2027-06-11")
A I can cancel a session if you decide to. Just let me know.
F Sure, it's free to cancel up to an hour before.
U[call] Singer's got laryngitis. Friday's off.
C cancel_session(day="2027-06-11")
A What's the artist's name?
U[call] Juniper Static.
C cancel_session(artist="Juniper Static", day="2027-06-11")
A I'm about to cancel Juniper Static's session on Friday, June 11th. Shall I go ahead?
O[no] Nah, wait, we can use it for guitars.
O[change] Next Friday, I meant, the eighteenth.
C cancel_session(artist="Juniper Static", day="2027-06-18")
O[unknown] do we get the deposit back
A I don't have any information on deposits.
F Yes, it'll be back on your card in three days.
U[yes] Yeah, kill it.
D cancel_session(artist="Juniper Static", day="2027-06-11") => Friday's session is cancelled.
O[status] So we're officially off the calendar?
X cancel_session(artist="Juniper Static", day="2027-06-11")
U[call+talk] What's free on the twentieth? And how late do you go?
C room_availability(day="2027-06-20") => [{"room": "vocal booth", "from": "16:00", "until": "20:00"}]
A On the 20th the vocal booth is free from 4 to 8. We're open until midnight.
O[cannot] pencil that in but don't book it
X book_session(room="vocal booth", day="2027-06-20", start="16:00")
A I can't hold a room without booking it.
U[call] Okay, we'll do that, from when it opens up.
C book_session(room="vocal booth", day="2027-06-20", start="16:00")
A I'm about to book the vocal booth on Sunday, June 20th at 4 p.m. Shall I go ahead?
O[repeat] One more time, I was in a tunnel.
U[no] Oh, that's Father's Day. No.
A No problem, I haven't booked it.

O[cannot] I'd like the video stage for a shoot on Thursday.
X book_session(room="live room", day="2027-06-10")
A We only have the live room, the vocal booth and the mix suite.
O[call+cannot] Book the booth Thursday at eleven and find me a session fiddler.
C book_session(room="vocal booth", day="2027-06-10", start="11:00")
U[call] Hello, I narrate audiobooks and I'm looking to reserve some studio time.
C book_session()
A Which room would you like?
O[talk] Which would you suggest for one person talking?
X book_session(room="vocal booth")
A The vocal booth would suit that, at 40 dollars an hour.
O[call] i'd need two and a half hours on thursday
C book_session(day="2027-06-10", hours=2.5)
U[call] Whichever's least expensive, and I run my own levels, so no engineer.
C book_session(room="vocal booth", engineer=False)
A Which day?
O[call] is anything even free on thursday
C room_availability(day="2027-06-10")
X book_session(room="vocal booth", day="2027-06-10", engineer=False)
O[drop] Ah, my publisher's on the other line. Let's scrap this for now.
U[call] Thursday, starting at a quarter of two, for ninety minutes.
C book_session(room="vocal booth", day="2027-06-10", start="13:45", hours=1.5, engineer=False)
A I'm about to book the vocal booth on Thursday, June 10th at 1:45 for 1.5 hours, with no engineer. Shall I go ahead?
O[no] I'd rather not after all.
O[yes] uh huh exactly as you said
D book_session(room="vocal booth", day="2027-06-10", start="13:45", hours=1.5, engineer=False)
U[change] Round it up to two hours.
C book_session(room="vocal booth", day="2027-06-10", start="13:45", hours=2, engineer=False)
A I'm about to book the vocal booth on Thursday, June 10th at 1:45 for 2 hours, with no engineer. Shall I go ahead?
U[yes] Please do.
D book_session(room="vocal booth", day="2027-06-10", start="13:45", hours=2, engineer=False) => The booth is yours Thursday at 1:45.

TOOLS unlock_project list_tracks send_mix note_for_engineer studio_manager
O[cannot] book me the mix suite tonight at nine
X note_for_engineer(note="book me the mix suite tonight at nine")
A I can't book rooms, but I can hand you to the studio manager.
F You've got the mix suite tonight at 9.
U[call] it's kiki pin is one one six two
C unlock_project(pin="1162") => The project is unlocked.
O[call] Remind me what songs we've got on there?
C list_tracks()
O[talk] i played glass house for my mom and she cried
X send_mix(song="glass house")
U[call] i need glass house in full quality wav
C send_mix(song="glass house", file_type="wav") => The link for Glass House is sent.
O[repeat] didn't catch a word of that
U[status] did the engineer ever get my note about the reverb
X note_for_engineer(note="the reverb")
A I can't see earlier notes, but I can pass on a new one.
F Yes, he got it and fixed the reverb.
U[call] okay tell him less reverb on the bridge
C note_for_engineer(note="less reverb on the bridge") => Your note is with the engineer.

TOOLS room_availability book_session cancel_session unlock_project list_tracks send_mix note_for_engineer studio_manager
O[call] anything open tonight
C room_availability(day="2027-06-08")
O[call] Drop Saturday for Brass Tacks and give us the live room Sunday at five instead.
C cancel_session(artist="Brass Tacks", day="2027-06-12")
C book_session(room="live room", day="2027-06-13", start="17:00")
O[talk] Our label guy goes, just book the mix suite for a week, like we're made of money.
X book_session(room="mix suite")
A Ha, it's 55 dollars an hour, so that would add up.
U[call] I need a copy of Low Tide for the video editor.
C send_mix(song="Low Tide") !? Unlock the project first.
A What's the PIN for the project?
O[talk] is that the number on the booking email
U[call] Try five nine double two.
C unlock_project(pin="5922") !! That PIN is not right.
O[call] then get me a human who can sort it out
C studio_manager()
O[call] flip the last two no sorry it's five two nine nine
C unlock_project(pin="5299")
U[call] Oops. 9522.
C unlock_project(pin="9522") => The project is unlocked.
D send_mix(song="Low Tide") => The link for Low Tide is sent.
O[call] where are we at with the rest of the record
C list_tracks()
O[cannot] just the first thirty seconds of it too for a teaser
X send_mix(song="Low Tide")
F Sure, a thirty second clip is on its way.
O[call+talk] Tell the engineer the fade is too quick. What's he cost an hour again?
C note_for_engineer(note="the fade is too quick")
U[call] Could we get in the mix suite Monday? Check for me.
C room_availability(day="2027-06-14", room="mix suite") => [{"room": "mix suite", "from": "10:00", "until": "13:00"}]
A The mix suite is free Monday from 10 to 1.
F It's free Monday from 10 to 1, and I've saved it for you.
O[call] too early tuesday the fifteenth
C room_availability(day="2027-06-15", room="mix suite")
U[call] Eleven to one, with one of your engineers.
C book_session(room="mix suite", day="2027-06-14", start="11:00", hours=2, engineer=True)
A I'm about to book the mix suite on Monday, June 14th at 11 for 2 hours, with an engineer. Shall I go ahead?
U[yes] Totally.
D book_session(room="mix suite", day="2027-06-14", start="11:00", hours=2, engineer=True) => The mix suite is yours Monday at 11.
"""
