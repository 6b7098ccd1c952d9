from typing import Literal

from sayso import tool

INSTRUCTIONS = (
    "You help the members of the Kestrel Ridge Observatory run the dome by voice, in the dark. The telescope is a "
    "sixteen inch reflector, installed in 1998. Public nights are on Fridays, and the first aid kit hangs by the "
    "stairs. Eyes take about twenty minutes to adapt to the dark. If anyone reports rain or snow falling, close the "
    "shutter at once. When someone says they are packing up, park the telescope, close the shutter and turn off the "
    "dew heaters. Meteors that members see go in the observing log. The laser needs an operator's code."
)

Target = Literal["Moon", "Mars", "Jupiter", "Saturn", "Vega", "Polaris", "Ring Nebula", "Andromeda"]


@tool(effect="write")
def point_telescope(target: Target):
    """Slew the telescope to a target and track it."""


@tool(effect="write")
def park_telescope():
    """Return the telescope to its resting position."""


@tool(effect="write")
def shutter(open: bool):
    """Open or close the dome's shutter."""


@tool(effect="write")
def red_lamps(brightness: int, area: Literal["all", "dome", "stairs", "warm room", "car park"] = "all"):
    """Set the red lamps from 0, which is off, to 10."""


@tool(effect="write")
def dew_heater(on: bool, optic: Literal["all", "mirror", "finder", "eyepiece"] = "all"):
    """Turn dew heaters on or off."""


@tool(effect="read")
def conditions():
    """Get the present cloud, wind, humidity and temperature from the weather mast."""


@tool(effect="write")
def log_observation(what: str):
    """Add to the observing log."""


@tool(effect="write")
def operator_code(code: str):
    """Sign in with an operator's code."""


@tool(effect="write", confirm=True)
def fire_laser(seconds: int):
    """Shine the guide laser at the sky for some seconds."""


CALLS = """
U[call] What's it doing outside?
C conditions() => {"cloud_percent": 10, "wind_mph": 6, "humidity": 88, "celsius": 9}
A Ten percent cloud, a light wind, nine degrees and eighty-eight percent humidity.
F Ten percent cloud, and it will stay clear until dawn.
O[unknown] Will it be clear on Saturday night?
X conditions()
A I only have the present conditions, not a forecast.
F Yes, Saturday looks clear.
O[talk] evening, gorgeous night for it
X conditions()
A Good evening. What would you like to see?
U[call] good enough, open up and find me saturn
C shutter(open=True) => The shutter is open.
C point_telescope(target="Saturn") => Now tracking Saturn.
O[talk] How many moons has Saturn got, roughly?
X point_telescope(target="Saturn")
A Well over a hundred, and Titan is the largest.
O[cannot] Find me Neptune.
X point_telescope(target="Saturn")
A Neptune isn't among my targets.
F Slewing to Neptune now.
O[repeat] the humidity was how much
U[call] Heaters on the mirror and the finder, with it being that damp.
C dew_heater(on=True, optic="mirror") => The mirror heater is on.
C dew_heater(on=True, optic="finder") => The finder heater is on.
O[cannot] put the heater on in the warm room im frozen
X dew_heater(on=True)
A I only control the dew heaters on the optics.
F The warm room heater is on.
O[call] My eyepiece keeps fogging up.
C dew_heater(on=True, optic="eyepiece")
U[call] the other one too
C dew_heater(on=True, optic="eyepiece") => The eyepiece heater is on.
O[call] Actually the finder can stay cold, switch that back.
C dew_heater(on=False, optic="finder")
O[talk] Wow. Look at those rings. Come here, Maya, look at this!
X point_telescope(target="Ring Nebula")
U[call] Jupiter next.
C point_telescope(target="Jupiter") => Now tracking Jupiter.
O[call] go back to the one before
C point_telescope(target="Saturn")
O[cannot] Zoom in a bit and sharpen the focus.
X point_telescope(target="Jupiter")
O[cannot] At midnight, move over to Mars.
X point_telescope(target="Mars")
F I'll move to Mars at midnight.

U[call] dome lamps two stairs five
C red_lamps(brightness=2, area="dome") => The dome lamps are at two.
C red_lamps(brightness=5, area="stairs") => The stair lamps are at five.
O[cannot] Give me white light in the dome.
X red_lamps(brightness=10, area="dome")
A I only have the red lamps, but I can turn them up.
O[talk] Why do astronomers use red lamps?
X red_lamps()
A Red light does the least harm to your night vision.
U[call] Stairs up three, somebody's going to break their neck.
C red_lamps(brightness=8, area="stairs") => The stair lamps are at eight.
O[call] Stairs down to three.
C red_lamps(brightness=3, area="stairs")
O[talk] where's the first aid kit, just so i know
A It hangs by the stairs.
F It's under the desk in the warm room.
U[call] Likewise the parking lot.
C red_lamps(brightness=8, area="car park") => The car park lamps are at eight.
O[cannot] And the restroom lamp on eight.
X red_lamps(brightness=8, area="warm room")
O[call+talk] Douse the lot. How long till my eyes adjust?
C red_lamps(brightness=0, area="all")
A About twenty minutes.
F Only two or three minutes.
U[call] can you do the warm room lamps
C red_lamps(area="warm room")
A How bright, from zero to ten?
O[drop] Never mind, I found my flashlight.
O[call] as high as they go
C red_lamps(brightness=10, area="warm room")
U[call] Four-ish.
C red_lamps(brightness=4, area="warm room") => The warm room lamps are at four.
O[call] one notch lower
C red_lamps(brightness=3, area="warm room")
O[unknown] Whose car is that coming up the track?
F That's the club secretary arriving.

U[call] Whoa, huge green meteor right through Cygnus!
C log_observation(what="huge green meteor right through Cygnus") => That's in the log.
O[talk] i've never once seen a meteor, always looking the wrong way
X log_observation(what="never once seen a meteor")
A August is a good time to try, during the Perseids.
U[call] Also record that the seeing is steady tonight.
C log_observation(what="the seeing is steady tonight") => Recorded.
X conditions()
O[status] Did that get reported to the meteor society?
X log_observation(what="reported to the meteor society")
A It's in our log, but I haven't sent it anywhere.
F Yes, they have it now.
O[cannot] take a photo of it
X log_observation(what="photo")
U[call] Uh-oh, it's spitting with rain.
C shutter(open=False) => The shutter is closed.
X conditions()
O[talk] It poured the whole of last Friday, total washout.
X shutter(open=False)
A What a shame for a public night.
O[call] is the wind picking up
C conditions()
X shutter(open=False)
O[cannot] Close the shutter halfway to block the breeze.
X shutter(open=False)
A The shutter is either open or closed, I can't stop it halfway.
U[call] false alarm it was the gutter, undo that
C shutter(open=True) => The shutter is open.
O[talk] Phew, that was quick, well done.
U[call] Well, I'm beat. Packing up.
C park_telescope() => The telescope is parked.
C shutter(open=False) => The shutter is closed.
C dew_heater(on=False) => All the dew heaters are off.
O[talk] Geoff says he's packing up, but I'm staying till three.
X park_telescope()
A I'll leave everything running for you.
F All right, the telescope is parked.
O[call] Stow the scope but that's all for now.
C park_telescope()
X shutter(open=False)

U[call] I'd like to show the scouts the laser.
C fire_laser()
A For how many seconds?
O[talk] is a laser like that dangerous for planes
X fire_laser()
A Yes, it can dazzle pilots, so check the sky first.
O[drop] no they've all wandered off, skip the laser
U[call] half a minute
C fire_laser(seconds=30)
A I'm about to fire the laser for thirty seconds. Shall I go ahead?
O[no] Hold fire, there's an aircraft.
O[change] Ten seconds is plenty.
C fire_laser(seconds=10)
O[talk] Stand back please, kids, behind the rail.
O[repeat] for how long did you say
U[yes] Fire away.
D fire_laser(seconds=30) !? An operator's code is needed first.
A What's your operator's code?
O[status] Is it shining? I can't see it.
X fire_laser(seconds=30)
A No, it won't fire without a code.
F Yes, it's on now.
U[call] nine oh three three
C operator_code(code="9033") => You're signed in.
D fire_laser(seconds=30) => The laser is on for thirty seconds.
O[cannot] Sign me out again.
X operator_code(code="9033")
U[call] Again, twice as long.
C fire_laser(seconds=60)
A I'm about to fire the laser for sixty seconds. Shall I go ahead?
O[yes] sky's clear so yep
D fire_laser(seconds=60)
O[yes] Okay. And put the scope on Vega.
D fire_laser(seconds=60) => The laser is on for sixty seconds.
T point_telescope(target="Vega")
O[no] nah they've seen it
O[change] forty five lets say
C fire_laser(seconds=45)

U[talk] How big is this telescope, anyhow?
X point_telescope()
A It's a sixteen inch reflector.
F It's a twenty-four inch refractor.
O[call] Let's look at something.
C point_telescope()
O[status] Did the last person remember to park it?
X park_telescope()
A I can't check that, but I can park it now.
U[call] Swing round to Mars, no, the Moon, the Moon's easier.
C point_telescope(target="Moon") => Now tracking the Moon.
O[call] the north star if you would
C point_telescope(target="Polaris")
O[call+cannot] Andromeda, please, and put some music on.
C point_telescope(target="Andromeda")
A I can't play music.
U[call] All I can see is the inside of the roof. Get the shutter, will you?
C shutter(open=True) => The shutter is open.
O[talk] dont park it yet i havent had my turn
X park_telescope()
A I won't, it's still tracking the Moon.
O[call] Lamps off in here in the dome, and every dew heater on.
C red_lamps(brightness=0, area="dome")
C dew_heater(on=True, optic="all")
U[call] log entry
C log_observation()
A What shall I write?
O[call] Saturn very sharp, Titan visible.
C log_observation(what="Saturn very sharp, Titan visible")
X point_telescope(target="Saturn")
U[call] crater tycho with bright rays
C log_observation(what="crater tycho with bright rays") => It's logged.
O[call] Ring Nebula now, and give me a cloud check.
C point_telescope(target="Ring Nebula")
C conditions()
O[call] Before I forget, my operator code is 2750.
C operator_code(code="2750")
O[call] how about vaga, lets have a look at that
C point_telescope(target="Vega")

U[talk] which night do the public come
A Public nights are on Fridays.
F They come on Saturdays.
O[talk] so in theory you could aim it at andromeda if i asked
X point_telescope(target="Andromeda")
A Yes, Andromeda is one of my targets.
F Now tracking Andromeda.
U[call+talk] get mars up and tell me why its red
C point_telescope(target="Mars") => Now tracking Mars.
A Its dust is rich in iron oxide, which is rust.
O[call+cannot] mars please and lock the front gate
C point_telescope(target="Mars")
A I can't lock the gate.
O[cannot] track the space station as it goes over
X point_telescope(target="Moon")
U[call] just caught a faint shooting star low in the east
C log_observation(what="a faint shooting star low in the east") => I've logged it.
O[talk] mirror heater on, oh wait i did that already
X dew_heater(on=True, optic="mirror")
O[cannot] warm every optic other than the mirror
X dew_heater(on=True, optic="mirror")
A I can switch them all, or one at a time. Shall I do the finder and the eyepiece?
U[call] how cold has it got
C conditions() => {"cloud_percent": 45, "wind_mph": 12, "humidity": 70, "celsius": 3}
A It's three degrees outside.
F It's twelve degrees outside.
O[call] there are snowflakes landing on me
C shutter(open=False)
O[talk] imagine if it snowed with the roof open
X shutter(open=False)
A If you told me it was snowing, I'd close the shutter at once.
U[call] brr okay im calling it a night and packing my things
C park_telescope() => The telescope is parked.
C shutter(open=False) => The shutter is closed.
C dew_heater(on=False) => All the dew heaters are off.
"""
