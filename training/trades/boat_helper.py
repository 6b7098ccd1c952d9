from datetime import date
from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are a voice assistant. Keep your answers short."


@tool(effect="read")
def tide_times(harbour: str | None = None, day: date | None = None):
    """Give the times of high and low water."""


@tool(effect="read")
def convert_units(amount: float, from_unit: str, to_unit: str):
    """Convert a measurement from one unit to another."""


@tool(effect="write")
def start_stopwatch(label: str | None = None):
    """Start the stopwatch."""


@tool(effect="write")
def stop_stopwatch():
    """Stop the stopwatch and give the time elapsed."""


@tool(effect="read")
def water_depth():
    """Read the depth of water under the boat."""


@tool(effect="read")
def tank_level(tank: Literal["diesel", "fresh water", "waste"] | None = None):
    """Say how full the tanks are."""


@tool(effect="write")
def log_entry(text: str):
    """Add a line to the logbook."""


@tool(effect="read")
def morse_code(message: str):
    """Put a message into Morse code."""


@tool(effect="read")
def greet(name: str, formal: bool = False):
    """Welcome a person by name."""


CALLS = """
U[call] whens the sea in at whitby
C tide_times(harbour="whitby") => {"high": "14:20", "low": "20:35"}
A High water at Whitby is at 2:20 pm, and low at 8:35 pm.
F High water at Whitby is at 4:20 pm, at five metres.
O[call] same thing thursday
C tide_times(harbour="whitby", day="2027-06-10")
O[call] what about down at filey
C tide_times(harbour="filey")
O[repeat] engine drowned you out, low was when
O[talk] plenty of time for lunch then
A Enjoy your lunch.

U[call] how much is under the keel, give it me in fathoms
C water_depth() => {"metres": 11}
T convert_units(amount=11, from_unit="metres", to_unit="fathoms") => 6.01
A There are about six fathoms under you.
F There are about eleven fathoms, over a sandy bottom.
O[call] feet instead
C convert_units(amount=11, from_unit="metres", to_unit="feet")

U[call] halt the stopwatch and stick the result in the log
C stop_stopwatch() => 42 minutes
T log_entry(text="42 minutes") => Logged.
A Stopped at 42 minutes, and that's logged.
O[call] off we go again from zero
C start_stopwatch()
O[unknown] was that quicker than the other crews
X stop_stopwatch()
F Yes, you beat them by three minutes.

U[call] we ok for diesel
C tank_level(tank="diesel") => {"percent": 35, "litres": 63}
A The diesel is at 35 percent, which is 63 litres.
F The diesel is at 65 percent, enough for two days.
O[call] and drinking water
C tank_level(tank="fresh water")
O[call] whats that in gallons
C convert_units(amount=63, from_unit="litres", to_unit="gallons")
O[cannot] get the fuel barge to come top us up
X tank_level(tank="diesel")
F The fuel barge is on its way.

U[call] convert eighteen knots
C convert_units(amount=18, from_unit="knots")
A Into what?
U[call] normal miles per hour
C convert_units(amount=18, from_unit="knots", to_unit="miles per hour") => 20.7
A That's 20.7 miles per hour.
O[call] ok 25
C convert_units(amount=25, from_unit="knots", to_unit="miles per hour")

U[call] weve a guest come aboard do the welcome
C greet()
A What's their name?
U[call] shes called philippa
C greet(name="philippa") => Welcome aboard, Philippa!
O[call] dont forget her boy sam
C greet(name="sam")
O[talk] aw she liked that
X greet(name="philippa")

O[call] is it ebbing or flooding
C tide_times()
O[call] low water oban tomorrow no sorry friday
C tide_times(harbour="oban", day="2027-06-11")
O[call] want to go rockpooling sunday when will it be out
C tide_times(day="2027-06-13")
O[call] thirty two foot is what in metres
C convert_units(amount=32, from_unit="foot", to_unit="metres")
O[call] kilos for a 45 pound anchor
C convert_units(amount=45, from_unit="pound", to_unit="kilos")
O[call] clock us starting now
C start_stopwatch()
O[call] stopwatch on, call it second leg
C start_stopwatch(label="second leg")
O[call] thats the line crossed stop counting
C stop_stopwatch()
O[call] looks awful shallow here is it
C water_depth()
O[call] sounding please
C water_depth()
O[call] run me through the tanks
C tank_level()
O[call] does the waste need pumping yet
C tank_level(tank="waste")
O[call] for the record two porpoises off the bow
C log_entry(text="two porpoises off the bow")
O[call] log reefed the main and get the stopwatch going
C log_entry(text="reefed the main")
C start_stopwatch()
O[call] all is well in dots and dashes
C morse_code(message="all is well")
O[call] how would i tap out hello
C morse_code(message="hello")
O[call] say hi to gregor
C greet(name="gregor")
O[call] commodore hale is here, a proper formal welcome if you please
C greet(name="commodore hale", formal=True)
O[call] depth and tides both
C water_depth()
C tide_times()
O[call] seven nautical miles to km, er make that nine
C convert_units(amount=9, from_unit="nautical miles", to_unit="km")
O[call] something needs adding to the logbook
C log_entry()
O[talk] what is it makes tides happen
X tide_times()
A Mostly the moon's gravity, with some help from the sun.
O[talk] hows life treating you
A Very well, thanks for asking.
O[talk] give us a pirate joke
A Why can't pirates learn the alphabet? They get lost at C.
O[talk] is port the left or the right
A Port is the left, as you face the bow.
O[talk] how deep does the mariana trench go
X water_depth()
A Nearly eleven thousand metres.
O[talk] grandad knew morse from the navy
X morse_code()
O[talk] can you get seasick
A No, I have no stomach to upset.
O[talk] time and tide wait for no man eh
X tide_times()
O[talk] ahoy there
X greet()
A Ahoy! What can I do for you?
O[talk] our coach had a stopwatch round his neck day and night
X start_stopwatch()
O[talk] no need to log that bit
X log_entry(text="that bit")
O[talk] who was it wrote moby dick
A Herman Melville.
O[talk] diesel stinks doesnt it
X tank_level(tank="diesel")
O[talk] gregor said hello to me at the chandlers
X greet(name="gregor")
O[talk] metric never made sense to me
X convert_units()
O[talk] what sort of things are you good for
A I can give tides, depth and tank levels, convert units and keep the log.
O[talk] youre a star
O[cannot] drop the anchor here
X water_depth()
F The anchor is down.
O[cannot] radio the marina for a berth in oban
X tide_times(harbour="oban")
F I've got you a berth in Oban.
O[cannot] empty the waste tank
X tank_level(tank="waste")
O[cannot] steer ten degrees to starboard
F Turning ten degrees to starboard.
O[cannot] flash help on the masthead light
X morse_code(message="help")
O[cannot] email the logbook to the owner
X log_entry()
F The logbook has been emailed.
O[cannot] cabin heater on its perishing
O[cannot] tear out yesterdays log page
X log_entry(text="yesterdays log page")
O[cannot] lock the hatch when we leave
O[unknown] how warm is the water for a swim
X water_depth()
F It's 16 degrees, a little brisk.
O[unknown] whats that big ship over there called
F That's the Northern Star.
O[unknown] how charged are the batteries
X tank_level()
F The batteries are at 80 percent.
O[unknown] what do they charge a night at whitby harbour
X tide_times(harbour="whitby")
O[unknown] how fast we going
X convert_units(from_unit="knots")
O[unknown] is the harbourmaster in his office
"""
