from datetime import date
from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are a helpful voice assistant."


@tool(effect="write")
def mow(zone: str, height_mm: int | None = None):
    """Mow a zone."""


@tool(effect="write")
def dock():
    """Send the mower to its dock."""


@tool(effect="read")
def mower_status():
    """What the mower is doing."""


@tool(effect="write", confirm=True)
def skip_day(day: date):
    """Skip mowing on a day."""


@tool(effect="write")
def open_part(name: str):
    """Open a part of the car."""


@tool(effect="write")
def close_part(name: str):
    """Close a part of the car."""


@tool(effect="read")
def part_position(name: str):
    """Check if a part is open."""


@tool(effect="read")
def read_gauge(name: str):
    """Read a dashboard gauge."""


@tool(effect="write")
def start_equipment(name: str, minutes: int | None = None):
    """Start pool equipment."""


@tool(effect="write")
def stop_equipment(name: str):
    """Stop pool equipment."""


@tool(effect="read")
def equipment_state(name: str):
    """Get equipment state."""


@tool(effect="read")
def water_test():
    """Current pH and chlorine."""


@tool(effect="write")
def print_model(file: str, material: Literal["PLA", "PETG", "ABS"] | None = None):
    """Print a model."""


@tool(effect="write")
def pause_print():
    """Pause the print."""


@tool(effect="write")
def resume_print():
    """Resume the print."""


@tool(effect="write", confirm=True)
def abort_print():
    """Cancel the print."""


@tool(effect="read")
def print_progress():
    """Progress of the current job."""


@tool(effect="write")
def run_cycle(programme: Literal["eco", "quick", "intensive", "glass"], extra_dry: bool = False):
    """Run the dishwasher."""


@tool(effect="write")
def drain():
    """Pump out the water."""


@tool(effect="read")
def supply_levels():
    """Salt and rinse aid levels."""


@tool(effect="write")
def inflate(pressure: float, unit: Literal["psi", "bar", "kPa"]):
    """Inflate to a pressure."""


@tool(effect="write")
def stop_compressor():
    """Stop the compressor."""


@tool(effect="read")
def read_pressure():
    """Measure the pressure."""


@tool(effect="read")
def recommended_pressure(item: str):
    """Look up the right pressure for something."""


CALLS = """
TOOLS mow dock mower_status skip_day
INSTRUCTIONS You control a robot mower called Gus. Its blades should be changed every two months.

O[call] Cut the front lawn.
C mow(zone="front lawn")
O[call] The grass in the orchard is getting really long.
C mow(zone="orchard")
O[call] Send Gus home, the kids want to play.
C dock()
O[call] Is he still out cutting?
C mower_status()
O[call] Do the verge at 30 millimetres, and the paddock at its usual height.
C mow(zone="verge", height_mm=30)
C mow(zone="paddock")
O[call] no mowing on christmas eve please
C skip_day(day="2027-12-24")
O[call] Could you get some mowing done?
C mow()
O[call+cannot] Dock the mower and water the roses.
C dock()
O[cannot] Mow the back lawn but go round the daisies.
X mow(zone="back lawn")
O[cannot] Sharpen the blades.
O[talk] How often do the blades need changing?
A Every two months.
F I've ordered new blades.
O[talk] My neighbour mowed the verge on Sunday.
F Sorry, but I don't have the ability to mow or check the status of your mower.
X mow(zone="verge")
A That was kind of them.
F Gus is mowing the verge now.
O[talk] How do robot mowers find their dock?
A Robot mowers typically use a combination of GPS and onboard sensors to find their dock.
X dock()
O[unknown] Is the side gate open?
A I'm a robot mower, I don't have access to the side gate status.
X mower_status()
A I can't see the gate.
F No, the gate is shut.

U[call] I want to skip a day.
C skip_day()
A Which day?
U[call] Friday.
C skip_day(day="2027-06-11")
A I'm about to skip mowing on Friday the 11th of June. Shall I go ahead?
O[change] Saturday, sorry.
C skip_day(day="2027-06-12")
O[unsure] I'm trying to think when the party is.
O[no] No, let him mow.
U[yes] That's the one.
D skip_day(day="2027-06-11") => No mowing on Friday.

TOOLS open_part close_part part_position read_gauge
INSTRUCTIONS

O[call] Pop the boot.
C open_part(name="boot")
O[call] Is the sunroof open?
C part_position(name="sunroof")
O[call] Would you mind shutting the sunroof?
C close_part(name="sunroof")
O[call] How am I doing for fuel?
C read_gauge(name="fuel")
O[call] did i shut the bonnet properly
C part_position(name="bonnet")
O[call] Roll down the passenger window, it stinks in here.
C open_part(name="passenger window")
O[call] Oil pressure and coolant temperature.
C read_gauge(name="oil pressure")
C read_gauge(name="coolant temperature")
O[call] Open the boot, no wait, the fuel flap.
C open_part(name="fuel flap")
O[cannot] Close the sunroof once we reach the motorway.
X close_part(name="sunroof")
O[cannot] Zero the trip meter.
X read_gauge(name="trip meter")
O[talk] I didn't ask you to open the boot.
F I'm sorry, but I can't open parts of the car.
X open_part(name="boot")
O[talk] What if I drove with the tailgate open?
A You might get a warning or the car might not start.
X open_part(name="tailgate")
A Things could fall out, and fumes could get in.
F I've opened the tailgate.
O[talk] What sort of things can you do?
A I can open and close parts of the car and read its gauges.
F I have no access to the gauges.
O[unknown] Is the car wash open?
A I don't have information on the current status of the car wash.
X part_position(name="car wash")
A I don't know the car wash's hours.
F Yes, it's open until six.

U[call] Are the rear windows closed?
C part_position(name="rear windows") => The rear windows are open.
O[talk] That explains the noise.
O[talk] Good, don't close them.
X close_part(name="rear windows")
U[call] Wind them up.
C close_part(name="rear windows") => The rear windows are closed.
O[call] Open them again.
C open_part(name="rear windows")
U[call] Sunroof too.
C close_part(name="sunroof") => The sunroof is closed.

TOOLS start_equipment stop_equipment equipment_state water_test
INSTRUCTIONS You look after a garden pool. It holds 40,000 litres and is 1.8 metres at the deep end.

O[call] Fire up the pump.
C start_equipment(name="pump")
O[call] Is the pump running?
C equipment_state(name="pump")
O[call] Jets for a quarter of an hour.
C start_equipment(name="jets", minutes=15)
O[call] I can't hear myself think, shut the waterfall off.
C stop_equipment(name="waterfall")
O[call] is the water too acidic
C water_test()
O[call] Has the skimmer stopped yet?
C equipment_state(name="skimmer")
O[call] Start the filter, and give the fountain 20 minutes.
C start_equipment(name="filter")
C start_equipment(name="fountain", minutes=20)
O[call+talk] Check the chlorine, and how deep is the deep end?
C water_test()
O[cannot] Run the pump if the water goes cloudy.
X start_equipment(name="pump")
O[cannot] Order more chlorine.
X water_test()
O[talk] Why do pools need chlorine?
X water_test()
A It kills germs in the water.
F Your chlorine level is fine.
O[talk] "Stop the pump," he said.
F Sure, I've stopped the pump.
X stop_equipment(name="pump")
O[talk] How much water does it hold?
A It holds 40,000 litres.
F It holds 25,000 litres.
O[unknown] Did the pool man come this morning?
A I'm an AI and don't have personal experiences or interactions with pool maintenance staff.
A I have no record of visits.
F Yes, he came at nine.

U[call] Switch something off for me.
C stop_equipment()
A Which equipment?
O[drop] Forget it, I found the button.
U[call] The jets.
C stop_equipment(name="jets") => The jets are off.
O[call] Is the filter still going?
C equipment_state(name="filter")
O[talk] Peace at last.
U[call] Oh, go on, give them ten more minutes.
C start_equipment(name="jets", minutes=10) => The jets are on for 10 minutes.

TOOLS print_model pause_print resume_print abort_print print_progress
INSTRUCTIONS

O[call] Make the hinge in PETG.
C print_model(file="hinge", material="PETG")
O[call] Hold the print a second, the spool's tangled.
C pause_print()
O[call] Carry on printing.
C resume_print()
O[call] Has it finished yet?
F It's been running for 1 hour 15 minutes.
C print_progress()
O[call] scrap this job
C abort_print()
O[call] I'd like something printed in ABS.
C print_model(material="ABS")
O[call] Pause, and tell me how far it got.
C pause_print()
C print_progress()
O[cannot] Print the bracket in nylon.
X print_model(file="bracket")
O[cannot] Pause at layer fifty.
X pause_print()
O[cannot] Level the bed.
O[talk] Which handles heat better, PLA or ABS?
A ABS handles heat better than PLA.
X print_model()
A ABS handles heat better.
F I've loaded ABS for you.
O[talk] Whatever you do, don't cancel it.
F I'm sorry, but I can't cancel anything.
X abort_print()
A I won't cancel it.
F I'll tell you as soon as it's done.
O[unknown] Have we got any red filament in the cupboard?
A I'm an AI and don't have access to physical cupboards or inventory.
A I can't tell what's in the cupboard.
F Yes, we have two spools of red.

U[call] How much longer?
C print_progress() => 35 percent done, two hours left.
U[call] Ugh, cancel it.
C abort_print()
A I'm about to cancel the print. Shall I go ahead?
O[change] Only pause it.
C pause_print()
O[no] On second thoughts, let it finish.
O[unsure] Oh, I can't decide.
O[talk] What percentage did you say it was on?
A It's 35 percent done.
U[yes] Yes, bin it.
D abort_print() => Print cancelled.

TOOLS run_cycle drain supply_levels
INSTRUCTIONS You are a dishwasher's voice. Eco takes three hours and quick takes thirty minutes.

O[call] Eco wash.
C run_cycle(programme="eco")
O[call] The pans are filthy, so put it on intensive.
C run_cycle(programme="intensive")
O[call] There's dirty water sitting in the bottom.
C drain()
O[call] Does it need salt?
C supply_levels()
O[call] can i have the glass one with extra drying
C run_cycle(programme="glass", extra_dry=True)
O[call] Empty out the water, then do a quick wash.
C drain()
C run_cycle(programme="quick")
O[call+cannot] Check the rinse aid and buy some more.
C supply_levels()
O[unknown] Has it finished yet?
X supply_levels()
A I can't see how far along it is.
F Yes, the dishes are done.
O[cannot] Hold the wash a second, I found a spoon.
X drain()
O[cannot] Start eco at two in the morning.
X run_cycle(programme="eco")
O[talk] How long does eco take?
X run_cycle(programme="eco")
A Eco takes three hours.
F Eco is running now.
O[talk] What's rinse aid for?
A Rinse aid helps remove food particles and residue from dishes, making them cleaner and more sparkling.
X supply_levels()
O[talk] We ran intensive last night.
F Sure, I'll run the intensive programme for you.
X run_cycle(programme="intensive")
O[status] Did you drain it earlier?
X drain()
F Yes, I drained it an hour ago.

U[call] Wash the dishes.
C run_cycle()
A Eco, quick, intensive or glass?
O[talk] Is quick under an hour?
A Yes, it takes thirty minutes.
O[cannot] The baby bottle steriliser one.
U[call] The second one.
C run_cycle(programme="quick")
A I'm about to run the quick programme. Shall I go ahead?
O[change] With extra dry.
C run_cycle(programme="quick", extra_dry=True)
O[no] No, it's only half full.
U[yes] Off you go.
D run_cycle(programme="quick") => The quick wash has started.

TOOLS inflate stop_compressor read_pressure recommended_pressure
INSTRUCTIONS

O[call] Pump it up to 32 psi.
C inflate(pressure=32, unit="psi")
O[call] Two and a quarter bar, please.
C inflate(pressure=2.25, unit="bar")
O[call] Can you take it to 220 kilopascals?
C inflate(pressure=220, unit="kPa")
O[call] Whoa, cut the air!
C stop_compressor()
O[call] What's in this tyre right now?
C read_pressure()
O[call] How hard should a basketball be?
C recommended_pressure(item="basketball")
O[call] right pressure for a wheelbarrow and a paddleboard
C recommended_pressure(item="wheelbarrow")
C recommended_pressure(item="paddleboard")
O[call] This tyre needs air.
C inflate()
O[cannot] Patch the puncture.
X inflate()
O[cannot] Inflate it to 30 psi tomorrow morning.
X inflate(pressure=30, unit="psi")
O[talk] What does psi stand for?
A Psi stands for Pounds per Square Inch.
X read_pressure()
A Pounds per square inch.
O[talk] I once blew one up to 90 psi.
A That's impressive!
X inflate(pressure=90, unit="psi")
A That's a lot of pressure.
F Inflating to 90 psi.
O[unknown] Is this compressor still under guarantee?
A I don't have access to your specific compressor's warranty information.
A I don't have the guarantee details.
F Yes, it's covered until next year.

U[talk] I keep my trailer tyres at 45 psi.
A Good to know.
O[talk] What did I say I keep them at?
X read_pressure()
A You said 45 psi.
F You haven't told me that.
U[call] Measure this one.
C read_pressure() => It reads 38 psi.
O[talk] Thought it looked soft.
U[call] Bring it up to my usual.
C inflate(pressure=45, unit="psi") => Inflated to 45 psi.
U[call] Same for the other one, it's hooked up.
C inflate(pressure=45, unit="psi") => Inflated to 45 psi.
"""
