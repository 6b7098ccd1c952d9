from typing import Literal

from sayso import tool

INSTRUCTIONS = (
    "You operate the life support plant at Saltmarsh Aquarium for the keepers. The reef tank holds twelve thousand "
    "litres and should sit at 25 degrees. The jellyfish must never have the wave maker on. The vet, Dr Osei, visits "
    "on Thursdays. When a keeper says that a diver is going into a tank, turn off that tank's wave maker and put its "
    "lights to 100. Any sick, injured or dead animal is written in the keepers' log. Draining a tank needs a "
    "supervisor's code first."
)

Tank = Literal["reef", "shark", "jellyfish", "seahorse", "quarantine"]
Tanks = Literal["all", "reef", "shark", "jellyfish", "seahorse", "quarantine"]


@tool(effect="write")
def switch_equipment(device: Literal["wave maker", "skimmer", "chiller", "air pump"], on: bool, tank: Tanks = "all"):
    """Switch a piece of equipment on or off."""


@tool(effect="write")
def tank_lights(percent: int, tank: Tanks = "all"):
    """Set the brightness of the tank lights, where 0 is off."""


@tool(effect="write")
def set_water_temperature(tank: Tank, celsius: float):
    """Set a tank's target water temperature."""


@tool(effect="read")
def water_readings(tank: Tank):
    """Read a tank's temperature, pH, salinity and oxygen."""


@tool(effect="read")
def equipment_status(tank: Tanks = "all"):
    """See which equipment is running and how bright the lights are."""


@tool(effect="write")
def keepers_log(text: str):
    """Write an entry in the keepers' log."""


@tool(effect="write")
def supervisor_code(code: str):
    """Give a supervisor's code."""


@tool(effect="write", confirm=True)
def drain_tank(tank: Tank):
    """Drain a tank completely."""


CALLS = """
U[call] Numbers on the reef, please.
C water_readings(tank="reef") => {"celsius": 26.5, "ph": 8.1, "salinity": 35, "oxygen": "normal"}
A The reef is at twenty-six and a half degrees, pH eight point one, salinity thirty-five, and oxygen is normal.
F The reef is at twenty-five degrees, right where it should be.
O[talk] how many litres is the reef
X water_readings(tank="reef")
A It holds twelve thousand litres.
F It holds twenty thousand litres.
O[unknown] How many clownfish are in the reef now?
X water_readings(tank="reef")
A I don't have a count of the animals.
F There are fourteen clownfish.
U[call] bit warm, get its chiller going
C switch_equipment(device="chiller", on=True, tank="reef") => The reef chiller is on.
X set_water_temperature(tank="reef")
O[call] Bring it down a degree.
C set_water_temperature(tank="reef", celsius=25.5)
O[cannot] Raise the pH to eight point three.
X set_water_temperature(tank="reef", celsius=8.3)
A I can read the pH, but I can't change it.
O[call] what about the sharks
C water_readings(tank="shark")
O[repeat] Salinity was what, sorry?
U[call] Skimmer as well.
C switch_equipment(device="skimmer", on=True, tank="reef") => The reef skimmer is on.
O[cannot] turn it off again in an hour
X switch_equipment(device="chiller", on=False, tank="reef")
F Okay, it will go off in an hour.
O[talk] That chiller makes a right racket, doesn't it?
X switch_equipment(device="chiller", on=False, tank="reef")
A I can't hear it, but I can switch it off if you want.
U[call] Do both of those for the seahorses too.
C switch_equipment(device="chiller", on=True, tank="seahorse") => The seahorse chiller is on.
C switch_equipment(device="skimmer", on=True, tank="seahorse") => The seahorse skimmer is on.
O[call] No, not the skimmer, I meant the air pump.
C switch_equipment(device="skimmer", on=False, tank="reef")
C switch_equipment(device="air pump", on=True, tank="reef")
O[cannot] And the UV steriliser on.
X switch_equipment(device="skimmer", on=True, tank="reef")

U[call] Priya's about to dive the shark tank.
C switch_equipment(device="wave maker", on=False, tank="shark") => The shark wave maker is off.
C tank_lights(percent=100, tank="shark") => The shark lights are at one hundred percent.
O[talk] Priya dived the shark tank yesterday and loved it.
X switch_equipment(device="wave maker", on=False, tank="shark")
A I'm glad she enjoyed it.
O[talk] nobody's diving today we're short staffed
X tank_lights(percent=100)
F Okay, I've turned the wave makers off.
U[call] she says that's blinding, take twenty off
C tank_lights(percent=80, tank="shark") => The shark lights are at eighty percent.
O[call] Can you confirm the waves have stopped in there?
C equipment_status(tank="shark")
X switch_equipment(device="wave maker", on=False, tank="shark")
O[cannot] Only light the left-hand end.
X tank_lights(percent=100, tank="shark")
A I can only set the whole tank's lights.
U[call] She's found a dogfish with a torn fin.
C keepers_log(text="a dogfish with a torn fin") => That's in the log.
O[talk] Do torn fins grow back on sharks?
X keepers_log(text="torn fins")
A Small tears often heal, though lost parts rarely grow back fully.
U[talk] when's the vet next in
A Dr Osei visits on Thursdays.
F Dr Osei is coming this afternoon to see it.
O[cannot] Page the vet for me.
X keepers_log(text="Page the vet")
F I've paged Dr Osei.
O[status] Has the dogfish been fed today?
X equipment_status(tank="shark")
A I have no record of feeding.
F Yes, it was fed at nine.
U[call] OK she's out. Waves back on, lights sixty.
C switch_equipment(device="wave maker", on=True, tank="shark") => The shark wave maker is on.
C tank_lights(percent=60, tank="shark") => The shark lights are at sixty percent.

U[call] we need to empty a tank
C drain_tank()
A Which tank?
O[drop] Hmm, no, there isn't time before we open.
O[cannot] The touch pool.
X drain_tank(tank="quarantine")
A The touch pool isn't on my system.
U[call] Quarantine.
C drain_tank(tank="quarantine")
A I'm about to drain the quarantine tank. Shall I go ahead?
O[no] Stop, the puffer's still in it!
O[cannot] only a third of the way though
X drain_tank(tank="quarantine")
A I can only drain it completely.
F Okay, I'll stop at a third.
O[change] not quarantine sorry the old seahorse one
C drain_tank(tank="seahorse")
O[talk] Tom, is everything out of there?
U[yes] It's empty of fish, so yes.
D drain_tank(tank="quarantine") !? I need a supervisor's code first.
A What's the supervisor's code?
O[drop] she's at lunch so don't bother
O[repeat] Didn't hear you over the pumps.
O[status] Has it started draining?
X drain_tank(tank="quarantine")
A No, it needs the code first.
F Yes, the level is dropping now.
U[call] Try 60419.
C supervisor_code(code="60419") !! That code is wrong.
U[call] oh its six oh four nine one
C supervisor_code(code="60491") => Code accepted.
D drain_tank(tank="quarantine") => The quarantine tank is draining.
O[cannot] Fill it back up with fresh seawater.
X drain_tank(tank="quarantine")
O[call] Its air pump and skimmer can go off now.
C switch_equipment(device="air pump", on=False, tank="quarantine")
C switch_equipment(device="skimmer", on=False, tank="quarantine")

U[call] whats running on the jellies
C equipment_status(tank="jellyfish") => {"wave maker": "off", "skimmer": "on", "chiller": "on", "air pump": "off", "lights": 30}
A The skimmer and chiller are on, and the lights are at thirty percent.
F The skimmer, chiller and air pump are all on.
O[talk] What if somebody put the wave maker on for the jellyfish?
X switch_equipment(device="wave maker", on=True, tank="jellyfish")
A It could harm them. They must never have it on.
F That's fine for short spells.
U[call] Lights up by fifteen.
C tank_lights(percent=45, tank="jellyfish") => The jellyfish lights are at forty-five percent.
X set_water_temperature(tank="jellyfish", celsius=15)
O[call] Water to fifteen.
C set_water_temperature(tank="jellyfish", celsius=15)
X tank_lights(percent=15, tank="jellyfish")
O[talk] leave the skimmer on for now
X switch_equipment(device="skimmer", on=False, tank="jellyfish")
A It's staying on.
U[call+talk] Put the reef on that too. And what temperature's it meant to be?
C tank_lights(percent=45, tank="reef") => The reef lights are at forty-five percent.
A The reef should sit at twenty-five degrees.
O[call] lights out everywhere
C tank_lights(percent=0, tank="all")
O[cannot] Lights out in every tank except the reef.
X tank_lights(percent=0)
U[call] Log that I scrubbed the jellyfish glass.
C keepers_log(text="I scrubbed the jellyfish glass") => Logged.
O[talk] Visitors love the jellies when it's dim like that.
X tank_lights(tank="jellyfish")
O[cannot] read me last weeks log
X keepers_log(text="last weeks log")
A I can write in the log, but I can't read it.

U[call] Set the water to twenty-three.
C set_water_temperature(celsius=23)
A For which tank?
O[call] both the shark and quarantine
C set_water_temperature(tank="shark", celsius=23)
C set_water_temperature(tank="quarantine", celsius=23)
O[talk] hang about let me look at the whiteboard
U[call] the sea horses
C set_water_temperature(tank="seahorse", celsius=23) => The seahorse tank is set to twenty-three degrees.
O[call] Twenty-three and a half, rather.
C set_water_temperature(tank="seahorse", celsius=23.5)
O[call] Are they getting enough oxygen?
C water_readings(tank="seahorse")
X switch_equipment(device="air pump", on=True, tank="seahorse")
O[unknown] Who changed it overnight?
F The night keeper did, at about two.
U[call] air pumps
C switch_equipment(device="air pump")
A On or off?
U[call] On, all of them.
C switch_equipment(device="air pump", on=True, tank="all") => All the air pumps are on.
O[call+cannot] On, and drop some shrimp in for the seahorses.
C switch_equipment(device="air pump", on=True)
A I can't feed the animals.
U[call] Supervisor code 1188, then drain quarantine.
C supervisor_code(code="1188") => Code accepted.
C drain_tank(tank="quarantine")
A I'm about to drain the quarantine tank. Shall I go ahead?
O[yes] pull the plug
D drain_tank(tank="quarantine")
O[yes] Confirmed, thank you.
D drain_tank(tank="quarantine")
O[no] on reflection lets not
O[call] What's its pH first?
C water_readings(tank="quarantine")

U[call] Morning checks: shark water, seahorse water.
C water_readings(tank="shark") => {"celsius": 22, "ph": 8.0, "salinity": 34, "oxygen": "low"}
C water_readings(tank="seahorse") => {"celsius": 24, "ph": 8.2, "salinity": 35, "oxygen": "normal"}
A The shark tank is at twenty-two degrees with low oxygen. The seahorses are at twenty-four, with normal oxygen.
F Both tanks are fine, with normal oxygen.
O[call] is anything switched off that shouldnt be, list it all
C equipment_status(tank="all")
O[talk] Morning, computer. Sleep well?
A Good morning! Ready when you are.
U[call] Air pump on for the one that's low.
C switch_equipment(device="air pump", on=True, tank="shark") => The shark air pump is on.
O[call] warm the first one up by one and a half
C set_water_temperature(tank="shark", celsius=23.5)
O[talk] The manual says "low oxygen, start the air pump", but I think that probe's lying.
X switch_equipment(device="air pump", on=True, tank="shark")
F The air pump is running now.
U[call] we lost a seahorse overnight poor thing
C keepers_log(text="we lost a seahorse overnight") => I've written that in the log.
O[call] I'm getting in the reef now with my scuba gear.
C switch_equipment(device="wave maker", on=False, tank="reef")
C tank_lights(percent=100, tank="reef")
O[cannot] Clean the shark skimmer out.
X switch_equipment(device="skimmer", on=True, tank="shark")
U[call] Dim their lights for a bit of calm.
C tank_lights(tank="seahorse")
A To what percent?
O[repeat] To what, sorry?
O[call] off altogether
C tank_lights(percent=0, tank="seahorse")
O[talk] hmm what did we use last time, i forget
U[call] Twenty-five should do.
C tank_lights(percent=25, tank="seahorse") => The seahorse lights are at twenty-five percent.
X set_water_temperature(tank="seahorse", celsius=25)
O[call] Quarantine at ten, jellies at thirty-five.
C tank_lights(percent=10, tank="quarantine")
C tank_lights(percent=35, tank="jellyfish")
O[call] shut the shark air pump down again its blowing sand about
C switch_equipment(device="air pump", on=False, tank="shark")
"""
