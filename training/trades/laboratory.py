from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are Sayso, a friendly voice assistant."


@tool(effect="read")
def molar_mass(compound: str):
    """Get the molar mass of a chemical compound."""


@tool(effect="read")
def dilution_volume(stock_molar: float, target_molar: float, final_ml: float = 100):
    """Work out how much stock solution a dilution takes."""


@tool(effect="read")
def solution_ph(acid: str, molarity: float):
    """Compute the pH of an acid in water."""


@tool(effect="read")
def isotope_half_life(isotope: str):
    """Retrieve the half-life of a radioactive isotope."""


@tool(effect="read")
def remaining_activity(initial_bq: float, half_lives: float):
    """Compute the activity left in a sample after some half-lives."""


@tool(effect="read")
def centrifuge_force(rpm: int, radius_cm: float = 10):
    """Compute the relative centrifugal force of a rotor."""


@tool(effect="read")
def colony_growth(start_cells: int, hours: float, doubling_minutes: int = 20):
    """Predict the size of a bacterial culture."""


@tool(effect="read")
def gene_location(gene: str, organism: str = "human"):
    """Find the chromosome and position of a gene."""


@tool(effect="read")
def protein_sequences(proteins: list[str], output: Literal["fasta", "plain"] = "plain"):
    """Retrieve the amino acid sequences of proteins."""


@tool(effect="read")
def parallel_resistance(ohms: list[int]):
    """Compute the combined resistance of resistors in parallel."""


@tool(effect="read")
def capacitor_energy(microfarads: float, volts: float):
    """Compute the energy stored in a capacitor."""


@tool(effect="read")
def photon_energy(wavelength_nm: float, unit: Literal["joules", "electronvolts"] = "joules"):
    """Compute the energy of a photon."""


@tool(effect="read")
def refractive_index(medium: str, celsius: float = 20):
    """Look up the refractive index of a medium."""


@tool(effect="read")
def t_test(group_a: list[int], group_b: list[int], alpha: float = 0.05):
    """Test whether two samples have different means."""


@tool(effect="read")
def hazard_sheet(chemical: str, section: Literal["storage", "first aid", "disposal"] | None = None):
    """Fetch the safety data sheet of a chemical."""


@tool(effect="read")
def heat_required(grams: float, degrees: float, substance: str = "water"):
    """Compute the heat that warms a mass by so many degrees."""


CALLS = """
TOOLS molar_mass
O[call] What does one mole of calcium carbonate weigh?
C molar_mass(compound="calcium carbonate")
O[call] Can I have the molecular weights of glucose, urea, ethanol and acetone?
C molar_mass(compound="glucose")
C molar_mass(compound="urea")
C molar_mass(compound="ethanol")
C molar_mass(compound="acetone")
O[call] For my titration write-up I'm missing the grams per mole of NaOH.
C molar_mass(compound="NaOH")
O[call] Would you get the formula mass of a compound for me?
C molar_mass()
O[talk] What colour is copper sulphate when it's dry?
X molar_mass(compound="copper sulphate")
O[talk] What's the mass of Jupiter compared with ours?
X molar_mass(compound="Jupiter")
O[talk] Balance the equation for methane burning in oxygen.
X molar_mass(compound="methane")
O[unknown] How much potassium nitrate is left in our store cupboard?
X molar_mass(compound="potassium nitrate")
O[cannot] Weigh out five grams of sucrose.
X molar_mass(compound="sucrose")

TOOLS dilution_volume solution_ph
O[call] How much of a 2 molar stock makes 250 ml at 0.1 molar?
C dilution_volume(stock_molar=2, target_molar=0.1, final_ml=250)
O[call] I want to end up at 0.5 M and the bottle says 6 M. What do I pipette?
C dilution_volume(stock_molar=6, target_molar=0.5)
O[call] How acidic is 0.02 molar nitric acid?
C solution_ph(acid="nitric acid", molarity=0.02)
O[call] Compare the pH of acetic acid and formic acid, both at 0.3 molar.
C solution_ph(acid="acetic acid", molarity=0.3)
C solution_ph(acid="formic acid", molarity=0.3)
O[call] What pH would my citric acid solution have?
C solution_ph(acid="citric acid")
O[talk] Who came up with the pH scale?
X solution_ph()
O[unknown] What is the probe in tank 3 showing for pH?
X solution_ph(molarity=3)
O[talk] How does issuing new stock dilute shareholders?
X dilution_volume()
O[cannot] Have the robot dispense 50 ml into each flask.
X dilution_volume(final_ml=50)
O[talk] What is sulphuric acid used for in industry?
X solution_ph(acid="sulphuric acid")

TOOLS isotope_half_life remaining_activity
O[call] How long until half of some caesium 137 has decayed?
C isotope_half_life(isotope="caesium 137")
O[call] Starting from 8000 becquerels, what remains after 3.5 half-lives?
C remaining_activity(initial_bq=8000, half_lives=3.5)
O[call] Which decays faster, iodine 131 or cobalt 60?
C isotope_half_life(isotope="iodine 131")
C isotope_half_life(isotope="cobalt 60")
O[call] Tell me tritium's half-life, plus what's left of 640 Bq after 4 of them.
C isotope_half_life(isotope="tritium")
C remaining_activity(initial_bq=640, half_lives=4)
O[talk] How long does a tortoise generally live?
X isotope_half_life(isotope="tortoise")
O[talk] In what year was radium discovered?
X isotope_half_life(isotope="radium")
O[unknown] What's the radon level in my basement?
X isotope_half_life(isotope="radon")
O[cannot] Arrange collection of a spent 500 becquerel source.
X remaining_activity(initial_bq=500)
O[talk] How many neutrons are in carbon 14?
X isotope_half_life(isotope="carbon 14")

TOOLS centrifuge_force colony_growth
O[call] How many g is 13000 rpm on an 8.5 centimetre rotor?
C centrifuge_force(rpm=13000, radius_cm=8.5)
O[call] What RCF do I get at 3000, and at 4500 revs?
C centrifuge_force(rpm=3000)
C centrifuge_force(rpm=4500)
O[call] If I seed 200 cells that double every 35 minutes, how many are there after 6 hours?
C colony_growth(start_cells=200, hours=6, doubling_minutes=35)
O[call] How large will a culture of 5000 bacteria become?
C colony_growth(start_cells=5000)
O[call] Project twelve hours of growth from just 40 E. coli.
C colony_growth(start_cells=40, hours=12)
O[cannot] Spin my tubes at 6000 rpm for ten minutes.
X centrifuge_force(rpm=6000)
O[talk] What force accelerates 10 kilograms at 3 metres per second squared?
X centrifuge_force(radius_cm=10)
O[talk] When did the thirteen colonies declare independence?
X colony_growth(start_cells=13)
O[unknown] Did anything grow on the plates I left 48 hours ago?
X colony_growth(hours=48)
O[talk] How do antibiotics kill bacteria?
X colony_growth()

TOOLS gene_location protein_sequences
O[call] Which chromosome carries BRCA2?
C gene_location(gene="BRCA2")
O[call] Where does Pax6 lie in the mouse, and where in zebrafish?
C gene_location(gene="Pax6", organism="mouse")
C gene_location(gene="Pax6", organism="zebrafish")
O[call] May I have insulin and myoglobin as FASTA?
C protein_sequences(proteins=["insulin", "myoglobin"], output="fasta")
O[call] What chain of residues makes up ubiquitin?
C protein_sequences(proteins=["ubiquitin"])
O[call] Locate TP53 and fetch the sequence of lysozyme.
C gene_location(gene="TP53")
C protein_sequences(proteins=["lysozyme"])
O[unknown] Do I carry the APOE4 variant?
X gene_location(gene="APOE4")
O[talk] Which has more protein, lentils or eggs?
X protein_sequences(proteins=["lentils", "eggs"])
O[cannot] Knock out the white gene in our fruit flies.
X gene_location(gene="white", organism="fruit flies")
O[talk] What happens during meiosis?
X gene_location()
O[talk] What comes next in the sequence 2, 6, 18, 54?
X protein_sequences()

TOOLS parallel_resistance capacitor_energy
O[call] What do 220, 470 and 1000 ohms make when wired side by side?
C parallel_resistance(ohms=[220, 470, 1000])
O[call] Charged to 16 volts, how many joules sit in a 2200 microfarad cap?
C capacitor_energy(microfarads=2200, volts=16)
O[call] For 47 microfarads, what's stored at 5 volts, at 12 and at 24?
C capacitor_energy(microfarads=47, volts=5)
C capacitor_energy(microfarads=47, volts=12)
C capacitor_energy(microfarads=47, volts=24)
O[call] How much energy is my capacitor holding at 400 volts?
C capacitor_energy(volts=400)
O[talk] What's the total of 100 and 330 ohms in series?
X parallel_resistance(ohms=[100, 330])
O[talk] What current flows when 9 volts is put across 3 ohms?
X capacitor_energy(volts=9)
O[cannot] Turn the bench supply up to 18 volts.
X capacitor_energy(volts=18)
O[unknown] How much energy has the building used since Monday?
X capacitor_energy()
O[talk] Which colour bands mark a 560 ohm resistor?
X parallel_resistance(ohms=[560])

TOOLS photon_energy refractive_index heat_required
O[call] In electronvolts, how energetic is 532 nanometre light?
C photon_energy(wavelength_nm=532, unit="electronvolts")
O[call] What's n for glycerol at 35 Celsius?
C refractive_index(medium="glycerol", celsius=35)
O[call] Does diamond refract more strongly than sapphire?
C refractive_index(medium="diamond")
C refractive_index(medium="sapphire")
O[call] How many joules raise 750 grams of iron by 60 degrees?
C heat_required(grams=750, degrees=60, substance="iron")
O[call] Find the heat to warm 90 grams by 15 degrees, then the energy of a 254 nm photon.
C heat_required(grams=90, degrees=15)
C photon_energy(wavelength_nm=254)
O[talk] How long does sunlight take to reach us?
X photon_energy()
O[unknown] Where did the Nikkei index close?
X refractive_index(medium="Nikkei")
O[cannot] Warm the water bath by 5 degrees.
X heat_required(degrees=5, substance="water")
O[talk] What colour would I see at 650 nanometres?
X photon_energy(wavelength_nm=650)
O[talk] How is glass manufactured?
X refractive_index(medium="glass")

TOOLS t_test
O[call] Controls scored 12, 15, 11, 14 and treated scored 18, 21, 17, 20. Is the gap significant?
C t_test(group_a=[12, 15, 11, 14], group_b=[18, 21, 17, 20])
O[call] At the 0.01 level, do 70, 72, 69 and 75, 71, 78 differ?
C t_test(group_a=[70, 72, 69], group_b=[75, 71, 78], alpha=0.01)
O[call] Can you run Student's test with 3, 4, 4, 6 as my first batch?
C t_test(group_a=[3, 4, 4, 6])
O[talk] Which numbers appear both in 1, 4, 9 and in 4, 8, 9?
X t_test(group_a=[1, 4, 9], group_b=[4, 8, 9])
O[talk] What does a p value actually tell you?
X t_test()
O[unknown] Did group B pass their practical test yesterday?
X t_test()
O[cannot] Put 8, 13 and 10 into the shared results spreadsheet.
X t_test(group_a=[8, 13, 10])

TOOLS hazard_sheet
O[call] How am I supposed to get rid of used xylene?
C hazard_sheet(chemical="xylene", section="disposal")
O[call] What are the dangers of working with phenol?
C hazard_sheet(chemical="phenol")
O[call] What are the storage rules for bleach, and for ammonia?
C hazard_sheet(chemical="bleach", section="storage")
C hazard_sheet(chemical="ammonia", section="storage")
O[call] Read me the first aid part for methanol.
C hazard_sheet(chemical="methanol", section="first aid")
O[cannot] File an incident report about the toluene spill.
X hazard_sheet(chemical="toluene")
O[unknown] Who is the first aider on duty on this floor?
X hazard_sheet(section="first aid")
O[talk] Where does the word chlorine come from?
X hazard_sheet(chemical="chlorine")
O[unknown] Which supplier is cheapest for isopropanol just now?
X hazard_sheet(chemical="isopropanol")
O[cannot] Reorder two litres of hexane.
X hazard_sheet(chemical="hexane")
"""
