from typing import Literal

from sayso import tool

INSTRUCTIONS = (
    "You are the voice assistant on Sam's smartphone. You can change settings, check their status, send texts and "
    "keep a to-do list. The phone plan includes unlimited texts and 10 GB of data a month. The phone backs up every "
    "Tuesday night. Sam works Monday to Thursday. Keep your answers short."
)


@tool(effect="write")
def toggle_setting(
    setting: Literal["wifi", "bluetooth", "airplane mode", "do not disturb", "flashlight", "battery saver"], on: bool
):
    """Turn a setting on or off."""


@tool(effect="write")
def set_level(setting: Literal["brightness", "ringer volume", "media volume"], percent: int):
    """Set a level from 0 to 100."""


@tool(effect="read")
def get_status(category: Literal["connections", "sound", "display", "battery"]):
    """Get the current state of the settings in a category."""


@tool(effect="write", confirm=True)
def send_text(contact: str, message: str):
    """Send a text message to a contact."""


@tool(effect="write")
def add_todo(task: str):
    """Add a task to the to-do list."""


@tool(effect="write")
def remove_todo(task: str):
    """Remove a task from the to-do list."""


@tool(effect="read")
def read_todos():
    """Read the to-do list."""


CALLS = """
U[call] Is Bluetooth still on?
C get_status(category="connections") => {"wifi": true, "bluetooth": false, "airplane mode": false}
X toggle_setting(setting="bluetooth", on=True)
A No, Bluetooth is off.
F Yes, Bluetooth is still on.
O[talk] so wifi is on then right
X toggle_setting(setting="wifi", on=True)
A Yes, wifi is on.
F No, wifi is turned off.
O[cannot] Turn on the hotspot.
X toggle_setting(setting="wifi", on=True)
F Okay, I'll turn on the hotspot.
U[call] Turn it on so I can use my headphones.
C toggle_setting(setting="bluetooth", on=True) => Bluetooth is on.
O[call] sorry not bluetooth i meant airplane mode
C toggle_setting(setting="bluetooth", on=False)
C toggle_setting(setting="airplane mode", on=True)
O[call] Did anyone turn off do not disturb?
C get_status(category="sound")
X toggle_setting(setting="do not disturb", on=False)
F I can't check your settings.
U[call] whats the media volume set to
C get_status(category="sound") => {"ringer volume": 80, "media volume": 35, "do not disturb": false}
X set_level(setting="media volume")
A The media volume is at 35 percent.
F The ringer volume is at 35 percent.
U[call] Put it at 60 for my grandma, she can't hear the video.
C set_level(setting="media volume", percent=60) => Media volume is at 60 percent.
X set_level(setting="ringer volume", percent=60)
O[call] make it 70
C set_level(setting="media volume", percent=70)
X add_todo(task="70")
O[cannot] Set the alarm volume to 60 too.
X set_level(setting="ringer volume", percent=60)
A Sorry, I can't change the alarm volume.
O[call] Turn Bluetooth off and put the ringer at 20.
C toggle_setting(setting="bluetooth", on=False)
C set_level(setting="ringer volume", percent=20)
O[talk] thanks thats all for now
A You're welcome, have a good day!

U[call] What do I have on my to-do list?
C read_todos() => ["buy milk", "pay rent"]
X get_status(category="display")
A You have two tasks: buy milk and pay rent.
F You have two tasks: buy bread and pay rent.
O[call] forget the whole list
C remove_todo(task="buy milk")
C remove_todo(task="pay rent")
F Sorry, I can't remove tasks.
O[talk] Rent is so expensive these days.
X remove_todo(task="pay rent")
A I know, that can be really stressful.
U[call] Add call the dentist so I don't forget.
C add_todo(task="call the dentist") => Added call the dentist.
O[call] one more thing to add wash the car
C add_todo(task="wash the car")
X add_todo(task="call the dentist")
F Sure, I'll add that to your list.
U[call] No, not the dentist, I meant call the doctor.
C remove_todo(task="call the dentist") => Removed call the dentist.
C add_todo(task="call the doctor") => Added call the doctor.
X add_todo(task="call the dentist")
O[call] Take off the milk and change pay rent to pay bills.
C remove_todo(task="buy milk")
C remove_todo(task="pay rent")
C add_todo(task="pay bills")
O[call] is pay rent still on there
C read_todos()
X add_todo(task="pay rent")
O[call] Delete all three, I'm starting fresh.
C remove_todo(task="buy milk")
C remove_todo(task="pay rent")
C remove_todo(task="call the doctor")
O[cannot] Pay the rent from my bank account.
X remove_todo(task="pay rent")
F Your rent has been paid.
U[call] I already got the milk, so you can remove it.
C remove_todo(task="buy milk") => Removed buy milk.
O[talk] I work tomorrow, don't I?
X read_todos()
A Yes, you work on Wednesdays.
F No, you have tomorrow off.

U[talk] My texts are unlimited, aren't they?
X get_status(category="connections")
A Yes, your plan includes unlimited texts.
F No, you have 100 texts a month.
O[cannot] fire up the kiln for my stoneware jugs
O[talk] the backup is tonight isnt it
A Yes, the phone backs up tonight.
F No, the backup is on Sunday.
U[call] Text Mom that I'll be home at six so she doesn't worry.
C send_text(contact="Mom", message="I'll be home at six")
X add_todo(task="be home at six")
A I'm about to text Mom: I'll be home at six. Shall I go ahead?
O[change] No, I meant Dad.
C send_text(contact="Dad", message="I'll be home at six")
O[yes] yeah thats exactly what i want to say go ahead and send it
D send_text(contact="Mom", message="I'll be home at six")
O[no] No, don't send it.
O[status] Did it send?
X send_text(contact="Mom", message="I'll be home at six")
F Yes, your text has been sent.
U[yes] Yes, that sounds good, she'll be glad to know, thank you.
D send_text(contact="Mom", message="I'll be home at six") => Text sent to Mom.
O[unknown] has she seen it
A I can't tell whether she has seen it.
F Yes, she read it a minute ago.
O[cannot] Send her an email as well.
X send_text(contact="Mom", message="I'll be home at six")
U[call] i need to text my brother
C send_text(contact="my brother")
A What should the text say?
O[drop] Never mind, I'll see him later.
U[call] Just say happy birthday.
C send_text(contact="my brother", message="happy birthday")
A I'm about to text your brother: happy birthday. Shall I go ahead?
O[unsure] Hmm, I don't know if that's enough.
U[yes] Sure, happy birthday is fine, that's all it needs to say.
D send_text(contact="my brother", message="happy birthday") => Text sent to your brother.

U[call] Did someone switch battery saver off?
C get_status(category="battery") => {"percent": 22, "charging": false, "battery saver": false}
X toggle_setting(setting="battery saver", on=False)
A Battery saver is off right now.
F Battery saver is on and the phone is charging.
O[repeat] Sorry, what did you say?
O[talk] I lost my charger and I've had a terrible day.
A I'm sorry you're having a bad day.
O[cannot] Reserve a mooring at the harbour for my sailing barge.
U[call] turn it back on because i need the phone to last
C toggle_setting(setting="battery saver", on=True) => Battery saver is on.
X get_status(category="battery")
U[call] What's my brightness at?
C get_status(category="display") => {"brightness": 90, "flashlight": true}
X set_level(setting="brightness")
A Your brightness is at 90 percent.
F Your brightness is at 22 percent.
O[call] Flashlight off, and make the brightness 40.
C toggle_setting(setting="flashlight", on=False)
C set_level(setting="brightness", percent=40)
O[cannot] switch on dark mode
X set_level(setting="brightness", percent=0)
U[call] Change the brightness, it's hurting my eyes.
C set_level(setting="brightness")
A What percent would you like?
U[call] thirty
C set_level(setting="brightness", percent=30) => Brightness is at 30 percent.
O[call] Actually, make it 50.
C set_level(setting="brightness", percent=50)
F I will set it to 50 percent now.
O[call] is the flashlight still on
C get_status(category="display")
X toggle_setting(setting="flashlight", on=True)
O[talk] If I turned on airplane mode, would that use less power?
X toggle_setting(setting="airplane mode", on=True)
A Yes, airplane mode usually saves some battery.

U[call] The baby is sleeping, so turn on do not disturb.
C toggle_setting(setting="do not disturb", on=True) => Do not disturb is on.
X get_status(category="sound")
O[call] mute the ringer for her too
C set_level(setting="ringer volume", percent=0)
O[cannot] Could you check my hives for a swarm and smoke the bees?
O[talk] I get ten gigs a month, right?
X get_status(category="connections")
A Yes, your plan has 10 GB of data a month.
O[call] What sound settings do I have at the moment?
C get_status(category="sound")
X read_todos()
O[call] Did I leave airplane mode on?
C get_status(category="connections")
X toggle_setting(setting="airplane mode", on=True)
O[call] did the kids turn the wifi off
C get_status(category="connections")
X toggle_setting(setting="wifi", on=False)
O[call] Can you turn on the flashlight for my husband? He dropped his keys.
C toggle_setting(setting="flashlight", on=True)
X send_text(contact="my husband", message="He dropped his keys")
F I'm not able to control the flashlight.
U[call] put buy diapers on my list
C add_todo(task="buy diapers") => Added buy diapers.
O[call] Oops, that should be buy wipes, not diapers.
C remove_todo(task="buy diapers")
C add_todo(task="buy wipes")
O[call] Add another one for my wife: pick up the package.
C add_todo(task="pick up the package")
X add_todo(task="buy diapers")
O[call] how loud is the ringer right now
C get_status(category="sound")
X set_level(setting="ringer volume")
O[talk] Leave the wifi on, I'm using it.
X toggle_setting(setting="wifi", on=False)
O[cannot] Turn off location services.
X toggle_setting(setting="bluetooth", on=False)
O[call] switch off wifi since its so slow here
C toggle_setting(setting="wifi", on=False)
X get_status(category="connections")
O[call] What's left for me to do?
C read_todos()
O[call] how much battery do i have
C get_status(category="battery")
X toggle_setting(setting="battery saver", on=True)
O[call] is do not disturb still on
C get_status(category="sound")
X toggle_setting(setting="do not disturb", on=True)
O[call] Has anybody changed the brightness?
C get_status(category="display")
X set_level(setting="brightness")
O[call] set the brightness to 100 so my dad can read it
C set_level(setting="brightness", percent=100)
O[call] She's awake now, so you can turn it off.
C toggle_setting(setting="do not disturb", on=False)
X get_status(category="sound")
O[talk] I'm off on Friday, aren't I?
X read_todos()
"""
