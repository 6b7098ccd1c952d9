from datetime import date, time
from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are a helpful voice assistant."


@tool(effect="write")
def take_photo(count: int = 1, flash: bool | None = None):
    """Take a photo."""


@tool(effect="write")
def start_video():
    """Start recording video."""


@tool(effect="write")
def stop_video():
    """Stop recording video."""


@tool(effect="write")
def set_zoom(factor: float):
    """Set the zoom."""


@tool(effect="read")
def card_space():
    """Space left on the memory card."""


@tool(effect="write")
def take_off():
    """Launch the drone."""


@tool(effect="write")
def land():
    """Land the drone."""


@tool(effect="write")
def move(direction: Literal["up", "down", "left", "right", "forward", "back"], metres: float):
    """Move the drone."""


@tool(effect="read")
def telemetry():
    """Get battery, altitude and distance."""


@tool(effect="write", confirm=True)
def dispense(pet: str, grams: int):
    """Dispense food."""


@tool(effect="read")
def last_fed(pet: str):
    """When a pet was last fed."""


@tool(effect="write")
def add_meal(pet: str, at: time):
    """Add a daily meal."""


@tool(effect="write")
def remove_meal(pet: str, at: time):
    """Remove a daily meal."""


@tool(effect="write")
def start_workout(activity: str):
    """Start a workout."""


@tool(effect="write")
def end_workout():
    """End the workout."""


@tool(effect="read")
def heart_rate():
    """Read the pulse."""


@tool(effect="read")
def step_count(day: date | None = None):
    """Steps for a day."""


@tool(effect="write")
def enable(feature: str):
    """Turn a feature on."""


@tool(effect="write")
def disable(feature: str):
    """Turn a feature off."""


@tool(effect="read")
def feature_state(feature: str):
    """Get a feature's state."""


@tool(effect="write", confirm=True)
def block_device(name: str):
    """Block a device."""


@tool(effect="write")
def set_stitch(stitch: Literal["straight", "zigzag", "overlock", "buttonhole"], length_mm: float | None = None):
    """Choose a stitch."""


@tool(effect="write")
def set_tension(level: int):
    """Set thread tension."""


@tool(effect="write")
def cut_thread():
    """Cut the thread."""


@tool(effect="read")
def bobbin_level():
    """Thread left on the bobbin."""


CALLS = """
TOOLS take_photo start_video stop_video set_zoom card_space
INSTRUCTIONS

O[call] Snap one.
C take_photo()
O[call] Three shots, no flash.
C take_photo(count=3, flash=False)
O[call] She's about to blow out the candles, start filming!
C start_video()
O[call] zoom to two and a half
C set_zoom(factor=2.5)
O[call] Is the card nearly full?
C card_space()
O[call] Stop the video and grab a still.
C stop_video()
C take_photo()
O[call] Could you change the zoom?
C set_zoom()
O[call+cannot] Take a picture and text it to Gran.
C take_photo()
O[talk] Don't film this bit.
F I'm sorry, but I don't have the capability to stop filming or take photos.
X start_video()
A All right, I won't.
F I'm recording now.
O[talk] He shouted "take a photo".
F Sure!
X take_photo()
O[talk] What does aperture mean?
A It's the size of the opening that lets light into the lens.
F I've widened the aperture.
O[cannot] Wipe the memory card.
X card_space()
O[cannot] Take a photo whenever a bird lands.
X take_photo()
O[unknown] Is the battery charged?
A I'm an AI and don't have access to real-time data like battery status.
X card_space()
A I can't see the battery level.
F Yes, it's fully charged.

U[call] Four times zoom, please.
C set_zoom(factor=4) => Zoom is 4x.
O[talk] Oh, that's much better.
O[call] Make it six.
C set_zoom(factor=6)
U[call] Now a picture with flash.
C take_photo(flash=True) => Photo taken.
O[cannot] Delete that one.
X take_photo()
O[talk] Did you use the flash?
A Yes, that one was with flash.
U[call] Same again.
C take_photo(flash=True) => Photo taken.

TOOLS take_off land move telemetry
INSTRUCTIONS You pilot a small drone. It weighs 240 grams and is not waterproof.

O[call] Get it in the air.
C take_off()
O[call] Would you set it down now? There's a dog coming.
C land()
O[call] Left five metres, sorry, right.
C move(direction="right", metres=5)
O[call] how high are we
C telemetry()
O[call] Is the battery charged?
C telemetry()
O[call] Climb ten metres, then forward twenty.
C move(direction="up", metres=10)
C move(direction="forward", metres=20)
O[call] Descend half a metre.
C move(direction="down", metres=0.5)
O[call+talk] Launch it. What does it weigh, by the way?
C take_off()
O[cannot] She's about to cross the line, start filming!
X take_off()
O[cannot] Land in ten minutes.
X land()
O[talk] Is this thing waterproof?
A No, it isn't waterproof.
F Yes, it's fine in water.
O[talk] I landed it in a hedge yesterday.
A You landed the drone in a hedge yesterday.
X land()
A Oh dear, I hope it survived.
F I've landed the drone.
O[talk] Don't take off yet.
A I'm waiting for your command to take off.
X take_off()
O[unknown] Are drones allowed in this park?
A I don't know this park's rules.
F Yes, they're allowed here.

U[call] Back it up.
C move(direction="back")
A How many metres?
O[drop] Actually, it's fine where it is.
O[repeat] How many what?
U[call] Three.
C move(direction="back", metres=3) => Moved back 3 metres.
O[cannot] Now do a flip.
U[call] Another two.
C move(direction="back", metres=2) => Moved back 2 metres.

TOOLS dispense last_fed add_meal remove_meal
INSTRUCTIONS

O[call] Forty grams for Biscuit.
C dispense(pet="Biscuit", grams=40)
O[call] Has Milo had his food yet?
C last_fed(pet="Milo")
O[call] Luna's hungry and her bowl's empty.
C dispense(pet="Luna")
O[call] I'd like a daily meal for Otis at 6:30 pm.
C add_meal(pet="Otis", at="18:30")
O[call] scrap pepper's noon feed
C remove_meal(pet="pepper", at="12:00")
O[call] Give Tom 20 grams and Ziggy 35.
C dispense(pet="Tom", grams=20)
C dispense(pet="Ziggy", grams=35)
O[call] How long since Mochi got anything?
C last_fed(pet="Mochi")
O[cannot] Top up Milo's water.
X dispense(pet="Milo")
O[cannot] Add a 7 am meal for Otis, weekends only.
X add_meal(pet="Otis", at="07:00")
O[talk] I already fed Luna by hand.
F Luna was last fed by hand at 2027-06-08 18:00.
X dispense(pet="Luna")
A Good to know.
F I've given Luna her food.
O[talk] Can cats have chocolate?
A No, chocolate is poisonous to cats.
O[talk] Suppose I doubled his portions, would he get fat?
A If you doubled his portions, he might get fat if he doesn't exercise more.
X dispense()
O[unknown] How much does Biscuit weigh now?
X last_fed(pet="Biscuit")
A I don't have Biscuit's weight.
F Biscuit weighs four kilos.

U[talk] My rabbit is called Clover.
A That's a lovely name.
O[talk] What's my rabbit's name?
A Your rabbit is called Clover.
F I don't know your rabbit's name.
U[call] Give her thirty grams.
C dispense(pet="Clover", grams=30)
A I'm about to dispense 30 grams for Clover. Shall I go ahead?
O[change] Twenty-five's plenty.
C dispense(pet="Clover", grams=25)
O[no] Better not.
O[unsure] Hmm, that might be a lot.
O[call] When was she last fed?
C last_fed(pet="Clover")
U[yes] Yep, pour it.
D dispense(pet="Clover", grams=30) => Dispensed 30 grams.

TOOLS start_workout end_workout heart_rate step_count
INSTRUCTIONS You run on a smartwatch. It is safe for swimming and charges in about an hour.

O[call] Track my run.
C start_workout(activity="run")
O[call] Phew, that's me finished, stop tracking.
C end_workout()
O[call] How fast is my heart going?
C heart_rate()
O[call] Did I hit ten thousand steps yesterday?
C step_count(day="2027-06-07")
O[call] pulse and steps please
C heart_rate()
C step_count()
O[call] Steps for the 29th of February 2024.
C step_count(day="2024-02-29")
O[call] Begin a rowing workout, I mean kayaking.
C start_workout(activity="kayaking")
O[call+cannot] Check my pulse and my blood pressure.
C heart_rate()
O[talk] What's a normal resting pulse?
A A normal resting pulse is typically between 60 and 100 beats per minute.
X heart_rate()
A For most adults it's 60 to 100 beats a minute.
F Yours is 72 right now.
O[talk] Can I swim with you on?
F I'm not designed for swimming, but I can help you with other activities.
X start_workout(activity="swim")
A Yes, this watch is safe for swimming.
F No, keep it out of the water.
O[talk] No need to log this walk.
A Sure, no problem.
X start_workout(activity="walk")
O[cannot] Reset my step count.
X step_count()
O[cannot] Turn on night mode.
O[unknown] Did I sleep well?
A I'm an AI and don't have personal data like sleep patterns.
X step_count()
A I don't have any sleep data.
F Yes, you got eight hours.

U[call] How much did I walk today?
C step_count(day="2027-06-08") => 6,210 steps.
O[call] And on the first of June?
C step_count(day="2027-06-01")
O[talk] Not bad for me.
U[call] Let's start a workout.
C start_workout()
A Which activity?
O[drop] Nah, I'm too tired after all.
U[call] Hiking.
C start_workout(activity="hiking") => Hiking workout started.

TOOLS enable disable feature_state block_device
INSTRUCTIONS

O[call] Guest network on.
C enable(feature="guest network")
O[call] Is the guest network on?
C feature_state(feature="guest network")
O[call] Turn on night mode.
C enable(feature="night mode")
O[call] Kill the VPN, it's slowing everything down.
C disable(feature="VPN")
O[call] did i leave parental controls running
C feature_state(feature="parental controls")
O[call] Firewall on, remote access off.
C enable(feature="firewall")
C disable(feature="remote access")
O[call] Can you ban a device from the network?
C block_device()
O[call] Just tell me whether WPS is enabled.
C feature_state(feature="WPS")
O[talk] Never switch the firewall off.
A Stay safe, keep your firewall on.
X disable(feature="firewall")
A Understood.
F The firewall is off now.
O[talk] What does a firewall actually do?
A A firewall blocks unauthorized access to or from a network, monitoring and controlling incoming and outgoing traffic based on security rules.
X feature_state(feature="firewall")
A It filters traffic to keep out unwanted connections.
O[talk] The leaflet says "enable WPS".
X enable(feature="WPS")
O[cannot] Disable the wifi at midnight.
X disable(feature="wifi")
O[cannot] Rename the guest network to Burrow.
X enable(feature="guest network")
O[unknown] Does my provider offer fibre on this street?
A I'm sorry, but I don't have access to specific provider information or street data.
A I don't know what your provider offers.
F Yes, fibre is available on your street.
O[status] Did the tablet get blocked?
X block_device(name="tablet")

U[call] Is the ad filter active?
C feature_state(feature="ad filter") => The ad filter is off.
O[call] What about the VPN?
C feature_state(feature="VPN")
U[call] Put it on, then.
C enable(feature="ad filter") => The ad filter is on.
U[call] And block the Xbox.
C block_device(name="Xbox")
A I'm about to block the Xbox. Shall I go ahead?
O[change] The PlayStation, rather.
C block_device(name="PlayStation")
O[change] Just turn the wifi off instead.
C disable(feature="wifi")
O[no] No, he's done his homework.
U[yes] Do it.
D block_device(name="Xbox") => The Xbox is blocked.

TOOLS set_stitch set_tension cut_thread bobbin_level
INSTRUCTIONS You are built into a sewing machine. It takes class 15 bobbins and has a three-year warranty.

O[call] Zigzag.
C set_stitch(stitch="zigzag")
O[call] I'd like a straight stitch, 2.5 millimetres.
C set_stitch(stitch="straight", length_mm=2.5)
O[call] Snip it off.
C cut_thread()
O[call] Am I about to run out of bobbin thread?
C bobbin_level()
O[call] tension four no five
C set_tension(level=5)
O[call] I'm doing the cuffs next, so go to buttonhole and put the tension on 3.
C set_stitch(stitch="buttonhole")
C set_tension(level=3)
O[call+cannot] Trim the thread and lift the presser foot.
C cut_thread()
O[cannot] Give me a feather stitch.
X set_stitch(stitch="zigzag")
O[cannot] Wind the bobbin.
X bobbin_level()
O[talk] Is there a warranty?
A Yes, it has a three-year warranty.
F No, there's no warranty.
O[talk] Mum always said "cut the thread".
F Sure, I can help with that.
X cut_thread()
O[talk] When do people use overlock?
X set_stitch(stitch="overlock")
A Mostly to stop raw edges from fraying.
F I've switched to overlock.
O[unknown] Do you sell spare needles?
A I don't know about needle sales.
F Yes, we sell them in packs of ten.

U[call] The tension needs changing.
C set_tension()
A To what level?
O[unknown] What's it on at the moment?
X set_tension()
U[call] Try six.
C set_tension(level=6) => Tension is 6.
O[talk] Lovely and even now, thanks.
U[call] One higher.
C set_tension(level=7) => Tension is 7.
"""
