from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are a helpful assistant with a few tools."


@tool(effect="read")
def plot_area(length: float, width: float, unit: str = "metres"):
    """Calculate the area of a rectangular plot."""


@tool(effect="read")
def polygon_perimeter(sides: list[int]):
    """Add up the side lengths of a polygon, in metres."""


@tool(effect="read")
def slope_gradient(rise: float, run: float, output: Literal["percent", "degrees", "ratio"] = "percent"):
    """Calculate a slope from its vertical rise and horizontal run."""


@tool(effect="read")
def ground_elevation(place: str, unit: Literal["metres", "feet"] = "metres"):
    """Look up the height of a place above sea level."""


@tool(effect="read")
def magnetic_declination(place: str, year: int | None = None):
    """Look up the angle between magnetic and true north at a place."""


@tool(effect="read")
def back_bearing(bearing: float):
    """Give the reverse of a compass bearing in degrees."""


@tool(effect="read")
def concrete_volume(length_m: float, width_m: float, depth_cm: float, waste_percent: int = 5):
    """Calculate the concrete needed for a slab."""


@tool(effect="read")
def brick_count(wall_area: float, bond: str = "stretcher"):
    """Estimate the bricks in a wall of so many square metres."""


@tool(effect="read")
def soil_type(county: str, depth_cm: int = 30):
    """Look up the main soil type of a county."""


@tool(effect="read")
def land_parcel_owner(title_number: str):
    """Look up the registered owner of a land title."""


@tool(effect="read")
def map_distance(centimetres: float, scale: int):
    """Turn a length on a map into a distance on the ground. The scale is the N of one to N."""


@tool(effect="read")
def beam_deflection(span_m: float, load_kn: float, material: str = "steel"):
    """Calculate how far a simply supported beam sags under a central load."""


@tool(effect="read")
def material_density(materials: list[str]):
    """Look up the densities of building materials."""


@tool(effect="read")
def mean_reading(readings: list[int], drop_outliers: bool = False):
    """Average a set of instrument readings."""


@tool(effect="read")
def pipe_flow(diameter_mm: float, velocity: float):
    """Calculate the flow through a full pipe. Velocity is in metres a second."""


@tool(effect="read")
def flood_history(river: str, since_year: int = 1950):
    """List the recorded past floods of a river."""


CALLS = """
TOOLS plot_area
O[call] How big is a field that measures 140 metres by 65?
C plot_area(length=140, width=65)
O[call] My lot is 50 feet wide and 120 feet long, so what does that come to in area?
C plot_area(length=120, width=50, unit="feet")
O[call] Which covers more ground, a 30 by 22 plot or a 41 by 15 one?
C plot_area(length=30, width=22)
C plot_area(length=41, width=15)
O[call] What's the area of a paddock 80 yards in length?
C plot_area(length=80, unit="yards")
O[talk] What is the volume of a sphere with a radius of 6 metres?
X plot_area(length=6, width=6)
O[talk] Why is an acre the size that it is?
X plot_area(unit="acre")
O[unknown] What would a 20 by 40 building plot fetch in Kendal at the moment?
X plot_area(length=20, width=40)
O[cannot] Draw me a site plan of a 12 by 9 garden and save it as a PDF.
X plot_area(length=12, width=9)
O[talk] A triangle has angles of 35 and 80 degrees. What is the third?
X plot_area(length=35, width=80)

TOOLS polygon_perimeter slope_gradient
O[call] How far is it round a yard whose sides are 14, 22, 17 and 30 metres?
C polygon_perimeter(sides=[14, 22, 17, 30])
O[call] A driveway climbs 1.8 metres over 24. How steep is that in degrees?
C slope_gradient(rise=1.8, run=24, output="degrees")
O[call] Give me the boundary length for sides 9, 12 and 15, and also the gradient of a rise of 2 in a run of 50.
C polygon_perimeter(sides=[9, 12, 15])
C slope_gradient(rise=2, run=50)
O[call] Could you work out the incline of my wheelchair ramp?
C slope_gradient()
O[call] With a horizontal distance of 300 and a height gain of 45, what grade is the track?
C slope_gradient(rise=45, run=300)
O[talk] What do you call a polygon with 11 sides?
X polygon_perimeter(sides=[11])
O[talk] What's the derivative of 3 x squared plus 7?
X slope_gradient(rise=3, run=7)
O[unknown] Are the slopes at Aviemore open for skiing today?
X slope_gradient()
O[cannot] Order enough fencing for sides of 10, 10, 25 and 25.
X polygon_perimeter(sides=[10, 10, 25, 25])
O[talk] Sort 44, 8, 19 and 3 from smallest to largest.
X polygon_perimeter(sides=[44, 8, 19, 3])

TOOLS ground_elevation
O[call] How high above the sea does Quito sit?
C ground_elevation(place="Quito")
O[call] In feet, what are the altitudes of Flagstaff, Leadville and Taos?
C ground_elevation(place="Flagstaff", unit="feet")
C ground_elevation(place="Leadville", unit="feet")
C ground_elevation(place="Taos", unit="feet")
O[call] Is Addis Ababa higher up than Nairobi?
C ground_elevation(place="Addis Ababa")
C ground_elevation(place="Nairobi")
O[call] I need the elevation figure for Lake Bled.
C ground_elevation(place="Lake Bled")
O[talk] Who first reached the top of Annapurna?
X ground_elevation(place="Annapurna")
O[talk] Which language do they speak in La Paz?
X ground_elevation(place="La Paz")
O[unknown] How deep is the snow on Ben Nevis this morning?
X ground_elevation(place="Ben Nevis")
O[talk] How tall is the Eiffel Tower from base to tip?
X ground_elevation(place="Eiffel Tower")
O[cannot] Hire me a mountain guide in Zermatt.
X ground_elevation(place="Zermatt")

TOOLS magnetic_declination back_bearing map_distance
O[call] By how much is a compass off true north in Anchorage?
C magnetic_declination(place="Anchorage")
O[call] What was the declination at Perth in 1990, and in 2020?
C magnetic_declination(place="Perth", year=1990)
C magnetic_declination(place="Perth", year=2020)
O[call] I walked out on 237 degrees. Which heading takes me back?
C back_bearing(bearing=237)
O[call] On a 1 to 25000 sheet, how far is 7.5 centimetres really?
C map_distance(centimetres=7.5, scale=25000)
O[call] What's the reciprocal of bearing 48, and what do 12 centimetres stand for at one to 50000?
C back_bearing(bearing=48)
C map_distance(centimetres=12, scale=50000)
O[call] Two huts are 4 cm apart on my map. What's the true distance?
C map_distance(centimetres=4)
O[talk] What generates the Earth's magnetic field?
X magnetic_declination(place="Earth")
O[talk] What is the sine of 30 degrees?
X back_bearing(bearing=30)
O[unknown] Which direction am I facing right now?
X back_bearing()
O[cannot] Print the 1 to 10000 map of Dartmoor for me.
X map_distance(scale=10000)
O[unknown] Will the northern lights be visible from Tromso tonight?
X magnetic_declination(place="Tromso")

TOOLS concrete_volume brick_count
O[call] How much concrete goes into a base 4 metres by 3 and 15 centimetres thick?
C concrete_volume(length_m=4, width_m=3, depth_cm=15)
O[call] Allowing 10 percent for waste, what should I pour for a 20 cm slab, 7.2 long and 5 wide?
C concrete_volume(length_m=7.2, width_m=5, depth_cm=20, waste_percent=10)
O[call] How many bricks for 18 square metres in Flemish bond?
C brick_count(wall_area=18, bond="Flemish")
O[call] I have three walls, of 6, 11 and 27 square metres. What's the brick estimate for each?
C brick_count(wall_area=6)
C brick_count(wall_area=11)
C brick_count(wall_area=27)
O[call] What quantity of ready-mix does a 6 by 6 metre garage floor take?
C concrete_volume(length_m=6, width_m=6)
O[talk] Why has Roman concrete lasted so long?
X concrete_volume()
O[talk] Roughly how many litres of paint cover a wall of 32 square metres?
X brick_count(wall_area=32)
O[unknown] Does the builders' merchant have 900 red bricks in stock?
X brick_count(wall_area=900)
O[cannot] Send a mixer lorry round with 5 cubic metres.
X concrete_volume(length_m=5)
O[talk] If 4 bricklayers take 6 days, how long would 8 take?
X brick_count(wall_area=4)

TOOLS soil_type land_parcel_owner
O[call] What sort of ground would I be digging into in Suffolk?
C soil_type(county="Suffolk")
O[call] Whose name is on title DN48213?
C land_parcel_owner(title_number="DN48213")
O[call] What's the soil 90 centimetres down in Kerry and in Clare?
C soil_type(county="Kerry", depth_cm=90)
C soil_type(county="Clare", depth_cm=90)
O[call] Can you find out who a piece of land is registered to?
C land_parcel_owner()
O[cannot] Transfer title WK7720 into my brother's name.
X land_parcel_owner(title_number="WK7720")
O[talk] How does freehold differ from leasehold?
X land_parcel_owner()
O[talk] What's the county town of Dorset?
X soil_type(county="Dorset")
O[unknown] Who owns the van with the plate KT19 XRB?
X land_parcel_owner(title_number="KT19 XRB")
O[unknown] Has my planning application in Norfolk been approved?
X soil_type(county="Norfolk")

TOOLS beam_deflection material_density
O[call] How much will a 5 metre oak beam bend with 12 kilonewtons in the middle?
C beam_deflection(span_m=5, load_kn=12, material="oak")
O[call] What are the densities of granite, slate and limestone?
C material_density(materials=["granite", "slate", "limestone"])
O[call] How heavy is a cubic metre of wet sand?
C material_density(materials=["wet sand"])
O[call] Under 40 kN, what's the sag on a span of 8 metres? And how dense is cast iron?
C beam_deflection(span_m=8, load_kn=40)
C material_density(materials=["cast iron"])
O[talk] At what temperature does aluminium melt?
X material_density(materials=["aluminium"])
O[talk] Why does a beam of light bend when it enters water?
X beam_deflection(material="water")
O[unknown] What is copper trading at per tonne this week?
X material_density(materials=["copper"])
O[cannot] Sign off the 6 metre steel over my kitchen with building control.
X beam_deflection(span_m=6, material="steel")
O[talk] Which country has the greatest population density?
X material_density()

TOOLS mean_reading
O[call] What do 1204, 1198, 1211 and 1202 average out to?
C mean_reading(readings=[1204, 1198, 1211, 1202])
O[call] Ignoring any wild ones, what's the mean of 52, 54, 190, 53 and 51?
C mean_reading(readings=[52, 54, 190, 53, 51], drop_outliers=True)
O[call] Average the morning set, 31, 35, 33, and separately the evening set, 40, 38, 45.
C mean_reading(readings=[31, 35, 33])
C mean_reading(readings=[40, 38, 45])
O[talk] Which of 21, 23, 27 and 33 is prime?
X mean_reading(readings=[21, 23, 27, 33])
O[unknown] What did my gas meter read last month?
X mean_reading()
O[cannot] Plot 5, 9, 14 and 20 on a bar chart.
X mean_reading(readings=[5, 9, 14, 20])
O[talk] When is a median more useful than an average?
X mean_reading()

TOOLS pipe_flow flood_history
O[call] What does a 150 millimetre main carry at 1.2 metres per second?
C pipe_flow(diameter_mm=150, velocity=1.2)
O[call] When has the Severn burst its banks since 2000?
C flood_history(river="Severn", since_year=2000)
O[call] Have the Ouse or the Derwent flooded in the past?
C flood_history(river="Ouse")
C flood_history(river="Derwent")
O[call] Water moves at 3 metres a second in my drain; what's the discharge?
C pipe_flow(velocity=3)
O[call] Pull up the inundation record of the Arno.
C flood_history(river="Arno")
O[unknown] How high is the Trent running at this moment?
X flood_history(river="Trent")
O[talk] Through which countries does the Danube pass?
X flood_history(river="Danube")
O[cannot] Shut the valve on the 100 millimetre line.
X pipe_flow(diameter_mm=100)
O[talk] How far does a runner get in 20 seconds at 5 metres per second?
X pipe_flow(velocity=5)
O[cannot] Sign me up for flood warnings on the Wye.
X flood_history(river="Wye")
"""
