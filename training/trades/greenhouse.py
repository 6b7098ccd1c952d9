from typing import Literal

from sayso import tool

INSTRUCTIONS = (
    "You run the controls of the glasshouses at Fenwick Nursery for the growers who work there. The tomato house "
    "should stay between 18 and 26 degrees, and the orchids must only ever get rainwater. The head grower is Anil, "
    "and spare fuses are in the potting shed. When someone says they are heading home, close all the vents, turn "
    "off the grow lights and set the heating to 14. Any sighting of pests or disease goes in the diary. The "
    "chemical store opens only after a staff code has been entered."
)

Zone = Literal["all", "tomato house", "orchid house", "propagation bay", "cactus house"]


@tool(effect="write")
def set_vents(percent_open: int, zone: Zone = "all"):
    """Set how far the roof vents are open, from 0 for shut to 100 for fully open."""


@tool(effect="write")
def grow_lights(on: bool, zone: Zone = "all"):
    """Turn the grow lights on or off."""


@tool(effect="write")
def set_heating(degrees: int, zone: Zone = "all"):
    """Set the heating's target temperature in Celsius."""


@tool(effect="write")
def run_misters(minutes: int, zone: Zone = "all"):
    """Run the misters now for some minutes."""


@tool(effect="read")
def climate(zone: Zone = "all"):
    """Get the temperature, humidity and the state of the vents, lights and heating."""


@tool(effect="write")
def add_diary_note(note: str):
    """Write a note in the growers' diary."""


@tool(effect="read")
def read_diary():
    """Read the latest notes in the diary."""


@tool(effect="write")
def enter_staff_code(code: str):
    """Enter a staff code."""


@tool(effect="write", confirm=True)
def unlock_chemical_store():
    """Unlock the chemical store."""


CALLS = """
U[call] how warm is it in with the tomatoes
C climate(zone="tomato house") => {"temperature": 29, "humidity": 58, "vents": 20, "lights": "off", "heating": 18}
X set_heating(zone="tomato house")
A It's twenty-nine degrees in the tomato house, with the vents at twenty percent.
F It's twenty-nine degrees in there, so I've opened the vents for you.
O[talk] How warm is the tomato house supposed to be?
X climate(zone="tomato house")
A It should stay between eighteen and twenty-six degrees.
F It should stay between twelve and twenty degrees.
O[unknown] How warm is it going to get outside this afternoon?
X climate()
A I don't have a forecast, only the readings indoors.
F It should reach twenty-four by three o'clock.
U[call] Open the vents in there another thirty.
C set_vents(percent_open=50, zone="tomato house") => The tomato house vents are at fifty percent.
O[call] Vents to thirty in there.
C set_vents(percent_open=30, zone="tomato house")
X set_heating(degrees=30, zone="tomato house")
O[cannot] open the vents right up if it goes over thirty
X set_vents(percent_open=100, zone="tomato house")
A I can't set a trigger, but I can open them now.
F Will do, they'll open as soon as it passes thirty.
O[talk] Twenty-nine! No wonder I'm sweating.
X set_heating(degrees=29, zone="tomato house")
U[call] same for the cactuses
C set_vents(percent_open=50, zone="cactus house") => The cactus house vents are at fifty percent.
O[cannot] And the same in the polytunnel.
X set_vents(percent_open=50, zone="propagation bay")
A The polytunnel isn't one of the places I control.
O[cannot] Prop the door open in there as well.
X set_vents(percent_open=100, zone="tomato house")
U[call] Oops, not the cactus house. Shut those again.
C set_vents(percent_open=0, zone="cactus house") => The cactus house vents are shut.
O[talk] lovely thats better already
A Glad it's helping.

U[call] Orchid lights on, and give them five minutes of mist.
C grow_lights(on=True, zone="orchid house") => The orchid house lights are on.
C run_misters(minutes=5, zone="orchid house") => Misting the orchid house for five minutes.
O[talk] i gave the orchids five minutes of mist before lunch
X run_misters(minutes=5, zone="orchid house")
A Good, they like the humidity.
F Right, the misters are running for five minutes.
O[cannot] Mist the orchids for five minutes every morning.
X run_misters(minutes=5, zone="orchid house")
O[call+talk] put the orchid lights on and remind me what water they have
C grow_lights(on=True, zone="orchid house")
A The orchids only ever get rainwater.
U[call] the propagation bay needs misting too
C run_misters(zone="propagation bay")
A For how many minutes?
O[drop] Oh, skip it, they look damp enough.
O[talk] What would happen to the cuttings if I gave them twenty?
X run_misters(minutes=20, zone="propagation bay")
A Cuttings that stay soaked can rot, so short bursts are safer.
O[repeat] for how many what
U[call] Three. No, make it two.
C run_misters(minutes=2, zone="propagation bay") => Misting the propagation bay for two minutes.
O[cannot] Dim the orchid lights to about half.
X grow_lights(on=False, zone="orchid house")
F The orchid lights are down to half.
O[call] kill those lights again
C grow_lights(on=False, zone="orchid house")
U[call] There's whitefly all over the back bench, by the way.
C add_diary_note(note="whitefly all over the back bench") => That's in the diary.
O[talk] What do whitefly actually look like?
X add_diary_note(note="whitefly")
A They're tiny white insects that fly up from under the leaves when disturbed.

U[call] Right, that's me off home.
C set_vents(percent_open=0) => All the vents are shut.
C grow_lights(on=False) => All the grow lights are off.
C set_heating(degrees=14) => The heating is set to fourteen everywhere.
O[talk] I won't be heading home for hours yet.
X grow_lights(on=False)
A A long day, then. Say if you need anything.
O[talk] are you off home sandra, see you tomorrow love
X set_vents(percent_open=0)
F Goodnight, everything is shut down.
U[call] bump the orchids up by four though
C set_heating(degrees=18, zone="orchid house") => The orchid house heating is set to eighteen.
X set_vents(percent_open=4, zone="orchid house")
O[cannot] Put the lights back on at five tomorrow morning.
X grow_lights(on=True)
A I can only switch them now, not at a set time.
O[cannot] sixteen degrees everywhere but the cactus house
X set_heating(degrees=16)
O[call] Sixteen degrees for the tomatoes and the propagation bay.
C set_heating(degrees=16, zone="tomato house")
C set_heating(degrees=16, zone="propagation bay")
U[call] Did the cactus vents actually close?
C climate(zone="cactus house") => {"temperature": 23, "humidity": 31, "vents": 0, "lights": "off", "heating": 14}
X set_vents(percent_open=0, zone="cactus house")
A Yes, the cactus house vents are shut.
F Not quite, they're still thirty-one percent open.

U[call] i need to get into the chemical store
C unlock_chemical_store()
A I'm about to unlock the chemical store. Shall I go ahead?
O[no] No, wait, there's a school group coming through.
O[talk] Who's the head grower these days?
A That's Anil.
U[yes] Yep.
D unlock_chemical_store() !? A staff code is needed first.
A What's your staff code?
O[unknown] What's Anil's code? I'll use his.
X enter_staff_code()
A I don't know anyone's code.
F Anil's code is 1234.
O[drop] cant remember it, never mind i'll use soap
U[call] seven seven four one
C enter_staff_code(code="7741") => Code accepted.
D unlock_chemical_store() => The chemical store is unlocked.
U[cannot] Okay, got what I wanted, lock it back up.
X unlock_chemical_store()
A I can only unlock it, so you'll need to lock it by hand.
F The chemical store is locked again.
O[call] Jot down that we're nearly out of sulphur.
C add_diary_note(note="we're nearly out of sulphur")
O[cannot] change my code to nine nine two zero
X enter_staff_code(code="9920")

U[call] Anything in the diary?
C read_diary() => ["Monday: blight on two plants in row C", "Tuesday: pot on the basil"]
X add_diary_note()
A Monday says blight on two plants in row C, and Tuesday says to pot on the basil.
F There's blight in row C, and Anil has already sprayed it.
O[call] new diary entry
C add_diary_note()
U[cannot] Cross out the basil one, I've done it.
X add_diary_note(note="the basil one, I've done it")
A I can't remove notes, but I could add one saying it's done.
F I've crossed that one out.
O[repeat] Which row was that? I had the hose going.
O[status] did anybody pull those plants out
X read_diary()
A The diary doesn't say, and I have no other way to tell.
F Yes, they were pulled out yesterday.
U[call] ok put basil potted on forty trays
C add_diary_note(note="basil potted on forty trays") => Noted in the diary.
U[call+cannot] Lights on in propagation, and order us some more compost.
C grow_lights(on=True, zone="propagation bay") => The propagation bay lights are on.
A I can't order compost, though.
O[talk] Anil's always telling us "turn the propagation lights on", like we'd forget.
X grow_lights(on=True, zone="propagation bay")
O[call] humidity in propagation
C climate(zone="propagation bay")
X run_misters(zone="propagation bay")

U[call] Could you, uh, change the heat for the cacti?
C set_heating(zone="cactus house")
A To what temperature?
O[call] What's it on at the minute?
C climate(zone="cactus house")
U[call] twenty one
C set_heating(degrees=21, zone="cactus house") => The cactus house heating is set to twenty-one.
O[call] Sorry, I meant twelve, not twenty-one.
C set_heating(degrees=12, zone="cactus house")
O[talk] and open all the vents, oh no dont, its started raining
X set_vents(percent_open=100)
A All right, I'll leave the vents alone.
O[call] and open all the vince halfway
C set_vents(percent_open=50, zone="all")
U[call] It's too dark to see what I'm doing in the tomato house.
C grow_lights(on=True, zone="tomato house") => The tomato house lights are on.
O[talk] Those grow lights must cost a fortune to run.
X grow_lights(on=False)
F They cost about nine pounds a day.
O[talk] where do we keep the fuses
A The spare fuses are in the potting shed.
F They're in the chemical store, on the top shelf.
U[call] My code's 3058, open up the chemical store.
C enter_staff_code(code="3058") => Code accepted.
C unlock_chemical_store()
A I'm about to unlock the chemical store. Shall I go ahead?
O[yes] yes im stood right outside it
D unlock_chemical_store()
O[no] Nope, found a bottle on the bench.
O[repeat] Pardon?
O[yes] Go ahead, and shut the tomato vents while you're at it.
D unlock_chemical_store() => The chemical store is unlocked.
T set_vents(percent_open=0, zone="tomato house")

U[call] give me a rundown of the whole place
C climate(zone="all") => {"tomato house": {"temperature": 22}, "orchid house": {"temperature": 17}, "propagation bay": {"temperature": 20}, "cactus house": {"temperature": 27}}
A Tomatoes twenty-two, orchids seventeen, propagation twenty and cacti twenty-seven.
F Everything is at a steady twenty-two degrees.
O[call] Have the orchids got their lights on?
C climate(zone="orchid house")
X grow_lights(on=True, zone="orchid house")
U[call] Heat the coldest one to twenty.
C set_heating(degrees=20, zone="orchid house") => The orchid house heating is set to twenty.
O[call] the last one could do with some air, vents wide open
C set_vents(percent_open=100, zone="cactus house")
O[call] Eighteen throughout.
C set_heating(degrees=18, zone="all")
U[call] couple of degrees more
C set_heating(degrees=22, zone="orchid house") => The orchid house heating is set to twenty-two.
O[call] And a quick one-minute spritz for them.
C run_misters(minutes=1, zone="orchid house")
O[cannot] put some feed in the misting water
X run_misters(zone="orchid house")
U[call] Cactus lights off, tomato lights on, tomato vents a quarter.
C grow_lights(on=False, zone="cactus house") => The cactus house lights are off.
C grow_lights(on=True, zone="tomato house") => The tomato house lights are on.
C set_vents(percent_open=25, zone="tomato house") => The tomato house vents are at twenty-five percent.
O[call] these seedlings have got grey mould on them
C add_diary_note(note="these seedlings have got grey mould on them")
O[call] What did the weekend lot write down?
C read_diary()
U[call] other way round with the lights sorry
C grow_lights(on=True, zone="cactus house") => The cactus house lights are on.
C grow_lights(on=False, zone="tomato house") => The tomato house lights are off.
O[call] coat's on, i'm going home for my tea
C set_vents(percent_open=0)
C grow_lights(on=False)
C set_heating(degrees=14)

U[call] Ten minutes' misting.
C run_misters(minutes=10) => Misting everywhere for ten minutes.
O[call] adjust the vents over the cuttings in propagation
C set_vents(zone="propagation bay")
O[talk] Morning! Bit nippy out, isn't it?
X set_heating()
A Good morning! What can I do for you?
U[call] Take a note for me, would you?
C add_diary_note()
A What should it say?
O[call] turn the hose off at the wall it drips
C add_diary_note(note="turn the hose off at the wall it drips")
O[call] Keep the orchid vents shut this week.
C add_diary_note(note="Keep the orchid vents shut this week")
X set_vents(percent_open=0, zone="orchid house")
U[call] Cracked pane above bench four.
C add_diary_note(note="Cracked pane above bench four") => Written down.
O[status] you did write that down yeah, and the glazier's been called
F Yes, the glazier is coming tomorrow.
O[call] Add another: slug pellets running low.
C add_diary_note(note="slug pellets running low")
"""
