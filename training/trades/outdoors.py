from datetime import date, time
from typing import Literal

from sayso import tool

INSTRUCTIONS = "You help people find and reserve things."


@tool(effect="read")
def find_campsites(
    area: str,
    pitch: Literal["tent", "caravan", "cabin"] | None = None,
    dogs_allowed: bool | None = None,
    min_rating: float | None = None,
):
    """Search for campsites in an area.

    Args:
        area: Town or region to camp in.
        pitch: Kind of pitch.
        dogs_allowed: Whether dogs are welcome.
        min_rating: Lowest acceptable review score, out of five.
    """


@tool(effect="write")
def book_campsite(site_name: str, arrival: date, departure: date, campers: int | None = None, hookup: bool = False):
    """Book a pitch at a campsite.

    Args:
        site_name: Name of the campsite.
        arrival: Date of arrival.
        departure: Date of leaving.
        campers: Size of the party.
        hookup: Whether an electric hookup is wanted.
    """


@tool(effect="read")
def find_fishing_waters(near: str, species: str | None = None, water: Literal["lake", "river", "sea"] | None = None):
    """Search for places to fish.

    Args:
        near: Town to search around.
        species: Fish to be caught.
        water: Kind of water.
    """


@tool(effect="write")
def buy_fishing_permit(water_name: str, day: date, rods: int = 1, holder: str | None = None):
    """Buy a day permit to fish a water.

    Args:
        water_name: Name of the lake or river.
        day: Date the permit is for.
        rods: Number of rods.
        holder: Name to print on the permit.
    """


@tool(effect="read")
def find_canoe_trips(put_in: str, take_out: str, day: date, paddlers: int | None = None):
    """Search for one-way canoe trips between two places.

    Args:
        put_in: Where the trip starts.
        take_out: Where the trip ends.
        day: Date of the trip.
        paddlers: Number of people.
    """


@tool(effect="write")
def book_canoe_trip(put_in: str, take_out: str, day: date, launch_time: time, paddlers: int = 1, guided: bool = False):
    """Book a one-way canoe trip.

    Args:
        put_in: Where the trip starts.
        take_out: Where the trip ends.
        day: Date of the trip.
        launch_time: Time of setting off.
        paddlers: Number of people.
        guided: Whether a guide comes along.
    """


@tool(effect="read")
def find_photographers(city: str, style: Literal["wedding", "portrait", "product"] | None = None):
    """Search for professional photographers.

    Args:
        city: City where they are based.
        style: Their speciality.
    """


@tool(effect="write")
def book_photo_shoot(photographer: str, day: date, start: time, hours: int = 1):
    """Book a shoot with a photographer.

    Args:
        photographer: Name of the photographer or studio.
        day: Date of the shoot.
        start: Starting time.
        hours: Length of the shoot.
    """


CALLS = """
U[call] The kids have been begging to sleep under the stars, so I guess I need to locate a campground.
C find_campsites()
A Which area?
O[call] Somewhere close to Moab would be ideal.
C find_campsites(area="Moab")
O[call] Before that, you should know our beagle has to be allowed in.
C find_campsites(dogs_allowed=True)
O[talk] Give me a moment, I am asking them.
U[call] Let's do the Ozarks. We've only got a tent.
C find_campsites(area="Ozarks", pitch="tent") => Cedar Hollow has tent pitches.
O[call] What else is there, with a score of 4.5 or better?
C find_campsites(area="Ozarks", pitch="tent", min_rating=4.5)
O[unknown] Are the mosquitoes bad there right now?
X find_campsites(area="Ozarks")
O[call] That's perfect, I would like to book it.
C book_campsite(site_name="Cedar Hollow")
U[call] Sign us up. There's five of us, coming Friday and going home Sunday.
C book_campsite(site_name="Cedar Hollow", arrival="2027-06-11", departure="2027-06-13", campers=5) => Done.

U[call] Can I get a spot at Loon Point checking out on the 24th?
C book_campsite(site_name="Loon Point", departure="2027-06-24")
A When do you arrive?
O[call] We get in on the 21st and will be needing electric.
C book_campsite(site_name="Loon Point", arrival="2027-06-21", departure="2027-06-24", hookup=True)
O[call] It is just me and my husband, so 2 campers.
C book_campsite(site_name="Loon Point", departure="2027-06-24", campers=2)
O[call] Sorry, I misspoke. The 24th is when we arrive, we leave the 28th.
C book_campsite(site_name="Loon Point", arrival="2027-06-24", departure="2027-06-28")
U[call] June twentieth.
C book_campsite(site_name="Loon Point", arrival="2027-06-20", departure="2027-06-24") => Your pitch is booked.
O[cannot] Could you also have some firewood waiting for us?
X book_campsite(site_name="Loon Point")

U[call] I'm in the mood to catch some walleye. Where should I go?
C find_fishing_waters(species="walleye")
A Near which town?
O[call] I'll be staying in Bemidji and I favor lakes.
C find_fishing_waters(near="Bemidji", species="walleye", water="lake")
O[call] Around Erie. And let's say perch instead.
C find_fishing_waters(near="Erie", species="perch")
U[call] Try by Duluth if you would.
C find_fishing_waters(near="Duluth", species="walleye") => Boulder Lake is good for walleye.
O[talk] My grandfather used to take me out there.
X buy_fishing_permit(water_name="Boulder Lake")
U[call] OK get me a permit for there for tomorrow.
C buy_fishing_permit(water_name="Boulder Lake", day="2027-06-09") => Done.

U[call] I have to purchase a day pass for fishing.
C buy_fishing_permit()
A For which water?
O[call] Put it under Dennis Kowalski, for two rods.
C buy_fishing_permit(rods=2, holder="Dennis Kowalski")
O[call] Silver Creek, on the 16th of this month.
C buy_fishing_permit(water_name="Silver Creek", day="2027-06-16")
U[call] It would be Heron Reservoir.
C buy_fishing_permit(water_name="Heron Reservoir")
A For which day?
O[call] Today itself.
C buy_fishing_permit(water_name="Heron Reservoir", day="2027-06-08")
O[drop] Never mind, my buddy says he already bought them.
U[call] I am planning on this Thursday, with 3 rods.
C buy_fishing_permit(water_name="Heron Reservoir", day="2027-06-10", rods=3) => Your permit is issued.

U[call] Could you look for canoe trips that finish in Hereford?
C find_canoe_trips(take_out="Hereford")
A Where do you want to start?
O[call] We'd set off from Hay on July 3rd, four people.
C find_canoe_trips(put_in="Hay", take_out="Hereford", day="2027-07-03", paddlers=4)
O[call] The date I have in mind is the 27th.
C find_canoe_trips(take_out="Hereford", day="2027-06-27")
U[call] Beginning at Glasbury.
C find_canoe_trips(put_in="Glasbury", take_out="Hereford")
A On which day?
U[call] Saturday is the only day I have off.
C find_canoe_trips(put_in="Glasbury", take_out="Hereford", day="2027-06-12") => Trips leave at 9 am and 11 am.
O[call] The later one suits me, reserve 2 places on it.
C book_canoe_trip(put_in="Glasbury", take_out="Hereford", day="2027-06-12", launch_time="11:00", paddlers=2)
O[call] How about if we end at Whitney?
C find_canoe_trips(put_in="Glasbury", take_out="Whitney", day="2027-06-12")
O[talk] No booking for now, thank you, I only wanted the times.
X book_canoe_trip(put_in="Glasbury", take_out="Hereford", day="2027-06-12")

U[call] pls book canoe with guide, Lowell to Haverhill, june 18
C book_canoe_trip(put_in="Lowell", take_out="Haverhill", day="2027-06-18", guided=True)
A What time do you want to launch?
O[call] we are six persons
C book_canoe_trip(put_in="Lowell", take_out="Haverhill", day="2027-06-18", paddlers=6, guided=True)
O[repeat] didnt get that, again pls
U[call] morning 7:45
C book_canoe_trip(put_in="Lowell", take_out="Haverhill", day="2027-06-18", launch_time="07:45", guided=True) => Done.

U[call] I just got engaged! Now I need somebody to take pictures at the wedding.
C find_photographers(style="wedding")
A In which city?
O[call] The ceremony is in Charleston although we live in Raleigh, so search Charleston.
C find_photographers(city="Charleston", style="wedding")
U[call] One based out of Annapolis, preferably.
C find_photographers(city="Annapolis", style="wedding") => Noor Haddad shoots weddings in Annapolis.
O[unknown] What kind of camera does she use?
X find_photographers(city="Annapolis")
U[call] I like the sound of her. Lock in August 14 from 1 pm for six hours.
C book_photo_shoot(photographer="Noor Haddad", day="2027-08-14", start="13:00", hours=6) => The shoot is booked.

U[call] May I arrange a sitting with Bright Frame Studio at 3:15 in the afternoon?
C book_photo_shoot(photographer="Bright Frame Studio", start="15:15")
A On which day?
O[call] On the 29th, and I expect it'll take 2 hours.
C book_photo_shoot(photographer="Bright Frame Studio", day="2027-06-29", start="15:15", hours=2)
O[call] The first of July, but push it to 4 pm.
C book_photo_shoot(photographer="Bright Frame Studio", day="2027-07-01", start="16:00")

O[call] Do you know of any pet friendly cabins up around Lake Placid?
C find_campsites(area="Lake Placid", pitch="cabin", dogs_allowed=True)
O[call] We're towing a caravan through Cornwall and want places to stop.
C find_campsites(area="Cornwall", pitch="caravan")
O[call] I would appreciate your help reserving a camping pitch.
C book_campsite()
O[call] From July 6 to July 11, Pine Flats, party of eight, no hookup.
C book_campsite(site_name="Pine Flats", arrival="2027-07-06", departure="2027-07-11", campers=8, hookup=False)
O[call] Any good rivers for angling near Bozeman?
C find_fishing_waters(near="Bozeman", water="river")
O[call] I want to wet a line someplace but no clue where.
C find_fishing_waters()
O[call] My father Luis Ortega needs a permit to fish Bass Lake.
C buy_fishing_permit(water_name="Bass Lake", holder="Luis Ortega")
O[call] Three friends want to go paddling, that's 3 total, what trips are on offer?
C find_canoe_trips(paddlers=3)
O[call] Is there a way to canoe down to Henley out of Reading tomorrow?
C find_canoe_trips(put_in="Reading", take_out="Henley", day="2027-06-09")
O[call] I require a portrait done for my resume, I am located in Sacramento.
C find_photographers(city="Sacramento", style="portrait")
O[call] List some photographers for me.
C find_photographers()
O[call] I'd love to get on Ivan Petrov's calendar for a shoot.
C book_photo_shoot(photographer="Ivan Petrov")
O[call] Reserve a canoe that leaves at 10:30 am.
C book_canoe_trip(launch_time="10:30")
O[cannot] I need a train from Reading to Oxford on the 15th for two adults.
X find_canoe_trips(put_in="Reading", take_out="Oxford", day="2027-06-15", paddlers=2)
F There's a train at 9:12 with two seats free.
O[cannot] Please obtain a deer hunting license for me for Saturday.
X buy_fishing_permit(day="2027-06-12")
F Your hunting license for Saturday is issued.
O[cannot] Find me a florist in Annapolis that does weddings.
X find_photographers(city="Annapolis", style="wedding")
O[cannot] I'm hoping to buy a four person tent, can you shop for one?
X find_campsites(pitch="tent")
O[cannot] I'd like a refund on my Silver Creek permit since I never went.
X buy_fishing_permit(water_name="Silver Creek")
O[cannot] Get me a taxi to Loon Point for 3 people.
X book_campsite(site_name="Loon Point", campers=3)
F Your taxi will arrive in six minutes.
O[unknown] Is there a campfire ban in effect around Moab this week?
X find_campsites(area="Moab")
F No, campfires are allowed in Moab this week.
O[unknown] Have my proofs come back from Bright Frame Studio?
X book_photo_shoot(photographer="Bright Frame Studio")
O[cannot] Would you make me a dentist appointment on Monday at 2 pm?
X book_photo_shoot(day="2027-06-14", start="14:00")
O[unknown] Who won the bass tournament in Erie last weekend?
X find_fishing_waters(near="Erie", species="bass")
O[cannot] Share my vacation photos with Aunt Carol.
X book_photo_shoot(photographer="Aunt Carol")
O[cannot] I am looking for a dog sitter in Cornwall while we are away.
X find_campsites(area="Cornwall", dogs_allowed=True)
O[unknown] What time does the bait shop in Duluth close?
X find_fishing_waters(near="Duluth")
F It closes at six this evening.
O[cannot] Reserve a tee time for four golfers at 8 in the morning.
X book_canoe_trip(launch_time="08:00", paddlers=4)
"""
