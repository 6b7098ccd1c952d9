from typing import Literal

from sayso import tool

INSTRUCTIONS = (
    "You work the technical desk at the Corn Exchange Theatre for the stage crew. Keep replies short. The house seats "
    "240, the evening show starts at half past seven, and the interval lasts twenty minutes. The stage manager is "
    "Roz. Gaffer tape and spare lamps are kept under the prompt corner. When someone says the house is open, bring "
    "the house lights to 80, close the main curtain and turn off the haze. Broken or damaged kit goes in the show "
    "report. Releasing the fly bar needs a rigger's PIN first."
)


@tool(effect="write")
def set_lights(level: int, bank: Literal["all", "house", "front wash", "backlight", "cyclorama", "spot"] = "all"):
    """Set a bank of lights to a level from 0 to 100."""


@tool(effect="write")
def mute_mic(muted: bool, mic: Literal["all", "lectern", "handheld", "headset", "choir"] = "all"):
    """Mute or unmute microphones."""


@tool(effect="write")
def haze(on: bool):
    """Switch the haze machine on or off."""


@tool(effect="write")
def main_curtain(position: Literal["open", "closed"]):
    """Open or close the main curtain."""


@tool(effect="read")
def desk_state(part: Literal["lights", "mics", "stage"]):
    """Check the light levels, the microphones and their batteries, or the curtain and haze."""


@tool(effect="write")
def add_to_show_report(entry: str):
    """Add a line to tonight's show report."""


@tool(effect="write")
def rigger_pin(pin: str):
    """Check a rigger's PIN."""


@tool(effect="write", confirm=True)
def release_fly_bar(bar: int):
    """Release the brake on a numbered fly bar."""


CALLS = """
U[call] front wash seventy backlight forty
C set_lights(level=70, bank="front wash") => Front wash at seventy.
C set_lights(level=40, bank="backlight") => Backlight at forty.
O[talk] Last night we ran the front wash at seventy and it looked gorgeous.
X set_lights(level=70, bank="front wash")
A Sounds good. Say if you want that again.
F Front wash is back at seventy.
O[cannot] Footlights to seventy.
X set_lights(level=70, bank="front wash")
A There are no footlights on this desk.
U[call] Take the back down ten.
C set_lights(level=30, bank="backlight") => Backlight at thirty.
O[call] Match the cyc to the backlight.
C set_lights(level=40, bank="cyclorama")
O[cannot] make the backlight blue
X set_lights(level=40, bank="backlight")
A I can set levels, but not colours.
F The backlight is now blue.
O[talk] i wonder if forty's a bit much, we'll see when the set's in
X set_lights(level=40, bank="backlight")
U[call] Now give me the spot.
C set_lights(bank="spot")
A At what level?
O[drop] scrub that, she's not on her mark
O[talk] Marcus, how bright do you want it, mate?
U[call] full
C set_lights(level=100, bank="spot") => Spot at one hundred.
O[cannot] Swing the spot over to stage left.
X set_lights(level=100, bank="spot")
O[cannot] Black out everything apart from the spot.
X set_lights(level=0)
U[call] And... blackout.
C set_lights(level=0) => All lights are out.

U[call] OK folks, house is open.
C set_lights(level=80, bank="house") => House lights at eighty.
C main_curtain(position="closed") => The curtain is closed.
C haze(on=False) => Haze is off.
O[talk] what do you do when i say the house is open
X set_lights(level=80, bank="house")
A I bring the house lights to eighty, close the curtain and turn off the haze.
F I bring the house lights to fifty and start the music.
U[call] Are any of the mics live?
C desk_state(part="mics") => {"lectern": "muted", "handheld": "live", "headset": "live", "choir": "muted", "headset_battery": 15}
X mute_mic(muted=False)
A The handheld and the headset are live, and the headset's battery is at fifteen percent.
F No, all four are muted.
O[unknown] How many have we got in tonight?
A I don't have ticket numbers. The house seats two hundred and forty.
F There are two hundred and twelve booked.
U[call] mute them both
C mute_mic(muted=True, mic="handheld") => The handheld is muted.
C mute_mic(muted=True, mic="headset") => The headset is muted.
O[call] Cut the first one.
C mute_mic(muted=True, mic="handheld")
O[cannot] Turn the handheld down a touch.
X mute_mic(muted=True, mic="handheld")
F I've brought the handheld down a little.
O[repeat] battery's at what
U[talk] How long's the interval again?
A Twenty minutes.
F Fifteen minutes.
O[status] Has anyone put a fresh battery out for the second half?
X add_to_show_report(entry="fresh battery")
A I've no way to tell whether anyone has.
O[cannot] unmute the headset when she walks on
X mute_mic(muted=False, mic="headset")
A I can't see her entrance. Tell me when, and I'll unmute it.

U[call] Release bar six for me.
C release_fly_bar(bar=6)
A I'm about to release fly bar six. Shall I go ahead?
O[no] NO, there's someone under it.
O[talk] heads up on stage everybody
U[change] Sorry, seven. Bar seven.
C release_fly_bar(bar=7)
A I'm about to release fly bar seven. Shall I go ahead?
O[unsure] er, hold on, i think it's weighted but i'm not certain
U[yes] Stage is clear, go.
D release_fly_bar(bar=7) !? A rigger's PIN is needed first.
A What's your rigger's PIN?
O[drop] I haven't got one. We'll leave it for Roz.
O[repeat] My what?
U[call] two eight two six
C rigger_pin(pin="2826") => PIN accepted.
D release_fly_bar(bar=7) => Fly bar seven is released.
O[cannot] Now put the brake back on seven.
X release_fly_bar(bar=7)
F The brake is back on bar seven.
O[talk] Bar nine stays where it is, don't release that.
X release_fly_bar(bar=9)
A Understood, I won't touch bar nine.
U[call] nine as well
C release_fly_bar(bar=9)
A I'm about to release fly bar nine. Shall I go ahead?
O[yes] Affirmative.
D release_fly_bar(bar=9)
O[change] i said five
C release_fly_bar(bar=5)
O[no] negative, stand down

U[call] Let's have some haze, and get the curtain open.
C haze(on=True) => Haze is on.
C main_curtain(position="open") => The curtain is open.
O[call] is the hayes on
C desk_state(part="stage")
X haze(on=True)
O[talk] The script says "haze on, curtain opens", but we're not there yet.
X haze(on=True)
A Standing by.
O[cannot] Bring the safety curtain in.
X main_curtain(position="closed")
A I only control the main curtain.
U[call] thats enough of that i cant see the front row
C haze(on=False) => Haze is off.
X set_lights(bank="front wash")
O[talk] Is haze bad for singers' throats?
X haze(on=False)
A It can dry the throat for some people, so it's worth asking them.
O[call+talk] Haze off. Where's the gaffer tape live?
C haze(on=False)
A It's under the prompt corner.
F It's in the workshop, by the sink.
U[call] The lectern mic's cable has split right by the plug.
C add_to_show_report(entry="The lectern mic's cable has split right by the plug") => That's in the show report.
X mute_mic(muted=True, mic="lectern")
O[call] for the report, act one ran four minutes over
C add_to_show_report(entry="act one ran four minutes over")
U[status] Did Roz get sent that?
X add_to_show_report(entry="Did Roz get sent that")
A It's in the report, but I can't tell whether Roz has had it.
F Yes, I've sent it to Roz.
O[cannot] wipe yesterdays report
X add_to_show_report(entry="yesterdays report")
O[talk] Cheers, desk.
A Any time.

U[call] where are my lights sitting
C desk_state(part="lights") => {"house": 50, "front wash": 0, "backlight": 25, "cyclorama": 60, "spot": 0}
A House fifty, backlight twenty-five, cyclorama sixty. The front wash and spot are out.
F House fifty, front wash twenty-five, and the rest are out.
O[unknown] How many hours has the spot's lamp done?
X desk_state(part="lights")
F About three hundred hours so far.
U[call] Halve the cyclorama, house out.
C set_lights(level=30, bank="cyclorama") => Cyclorama at thirty.
C set_lights(level=0, bank="house") => House lights are out.
O[call] house up to sixty no sixty five
C set_lights(level=65, bank="house")
O[talk] House to zero. Wait, ignore me, they're still finding seats.
X set_lights(level=0, bank="house")
F House lights are going down.
U[call+cannot] Open up the choir mics and play the overture.
C mute_mic(muted=False, mic="choir") => The choir mics are live.
X main_curtain(position="open")
A I can't play music from here.
O[call] Put the cyc back how it was.
C set_lights(level=60, bank="cyclorama")
U[call] wrong one, i wanted the lectern live and the choir off
C mute_mic(muted=False, mic="lectern") => The lectern is live.
C mute_mic(muted=True, mic="choir") => The choir mics are muted.
O[call] Every mic off, quick, it's feeding back!
C mute_mic(muted=True, mic="all")
O[call] Curtain.
C main_curtain()
O[call] I've got something for the show report.
C add_to_show_report()

U[call] Preset for the speeches: lectern open, wash at fifty-five, no haze.
C mute_mic(muted=False, mic="lectern") => The lectern is live.
C set_lights(level=55, bank="front wash") => Front wash at fifty-five.
C haze(on=False) => Haze is off.
O[call] how much juice is left in the headset
C desk_state(part="mics")
O[call] They can't hear her on the handheld, it's still muted.
C mute_mic(muted=False, mic="handheld")
U[call] five points brighter
C set_lights(level=60, bank="front wash") => Front wash at sixty.
O[call] Ditto the headset.
C mute_mic(muted=False, mic="headset")
O[call] same level on the psych and the spot
C set_lights(level=55, bank="cyclorama")
C set_lights(level=55, bank="spot")
U[call] He's finished, lose his mic.
C mute_mic(muted=True, mic="lectern") => The lectern is muted.
O[talk] He does go on. I'd love to mute him, honestly.
X mute_mic(muted=True, mic="lectern")
A I'll leave him live unless you tell me otherwise.
O[call] a leg's come off the throne
C add_to_show_report(entry="a leg's come off the throne")
U[call] Draw the curtain across, we're hiding the set.
C main_curtain(position="closed") => The curtain is closed.
O[call] Front of house just radioed, the house is now open.
C set_lights(level=80, bank="house")
C main_curtain(position="closed")
C haze(on=False)
U[call] and open it again for the bows
C main_curtain(position="open") => The curtain is open.
O[call] I can't see from up here, did it close?
C desk_state(part="stage")
X main_curtain(position="closed")

U[call] rigger here, pin is five five one nine
C rigger_pin(pin="5519") => PIN accepted.
O[call] Full check, lights and mics.
C desk_state(part="lights")
C desk_state(part="mics")
U[call] I need a bar freeing off.
C release_fly_bar()
A Which bar?
O[talk] what time do we go up tonight
A The show starts at half past seven.
O[call] Give me every light at a hundred so I can read the numbers.
C set_lights(level=100, bank="all")
U[call] Number twelve.
C release_fly_bar(bar=12)
A I'm about to release fly bar twelve. Shall I go ahead?
O[yes] ready when you are, do it
D release_fly_bar(bar=12)
U[yes] Twelve, that's right.
D release_fly_bar(bar=12) => Fly bar twelve is released.
O[call] next one along, thirteen
C release_fly_bar(bar=13)
O[call] Note down that twelve's rope is fraying.
C add_to_show_report(entry="twelve's rope is fraying")
X release_fly_bar(bar=12)
"""
