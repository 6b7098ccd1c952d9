from datetime import date, time
from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are Sayso, a friendly voice assistant."


@tool(effect="read")
def search_storage(
    town: str,
    size: Literal["locker", "small", "medium", "large"] | None = None,
    heated: bool | None = None,
    max_price: int | None = None,
):
    """Find self-storage units to let.

    Args:
        town: Town where the unit is.
        size: Size of the unit.
        heated: Whether the unit is heated.
        max_price: Highest monthly rent.
    """


@tool(effect="write")
def reserve_storage(facility: str, start_date: date, end_date: date, insured: bool = False):
    """Reserve a unit at a storage facility.

    Args:
        facility: Name of the facility.
        start_date: First day of the let.
        end_date: Last day of the let.
        insured: Whether to insure the contents.
    """


@tool(effect="read")
def search_tutors(
    subject: str,
    city: str,
    level: Literal["beginner", "intermediate", "advanced"] | None = None,
    home_visits: bool | None = None,
):
    """Find private tutors.

    Args:
        subject: What is to be taught.
        city: City where the tutor works.
        level: Level of the pupil.
        home_visits: Whether the tutor comes to the pupil's home.
    """


@tool(effect="write")
def reserve_lesson(tutor_name: str, lesson_date: date, lesson_time: time, pupils: int = 1):
    """Reserve a lesson with a tutor.

    Args:
        tutor_name: Name of the tutor.
        lesson_date: Day of the lesson.
        lesson_time: When the lesson starts.
        pupils: Number of people taking the lesson.
    """


@tool(effect="read")
def search_stalls(town: str, day: date | None = None, goods: Literal["crafts", "produce", "antiques"] | None = None):
    """Find markets with stalls free for traders.

    Args:
        town: Town of the market.
        day: Trading day.
        goods: What the trader sells.
    """


@tool(effect="write")
def reserve_stall(market: str, day: date, tables: int = 1, electricity: bool = False):
    """Reserve a trader's stall at a market.

    Args:
        market: Name of the market.
        day: Trading day.
        tables: Number of tables.
        electricity: Whether the stall needs power.
    """


@tool(effect="read")
def search_movers(from_town: str, to_town: str, moving_date: date | None = None, bedrooms: int | None = None):
    """Find removal firms for a house move.

    Args:
        from_town: Town being left.
        to_town: Town being moved to.
        moving_date: Day of the move.
        bedrooms: Number of bedrooms to be cleared.
    """


@tool(effect="write")
def reserve_movers(
    from_town: str, to_town: str, moving_date: date, start_time: time, crew: int = 2, packing: bool = False
):
    """Reserve a removal crew.

    Args:
        from_town: Town being left.
        to_town: Town being moved to.
        moving_date: Day of the move.
        start_time: When the crew arrives.
        crew: Number of movers.
        packing: Whether the crew packs the boxes.
    """


CALLS = """
U[call] I have way too much stuff in my garage and need someplace to keep it. Can you help with that?
C search_storage()
A In which town?
O[call] Please look around Tacoma.
C search_storage(town="Tacoma")
O[call] It has to be a heated one, that is the main thing.
C search_storage(heated=True)
O[call] Size doesn't matter to me, as long as it is in Boise and under 90 a month.
C search_storage(town="Boise", max_price=90)
O[drop] On second thought I will just have a yard sale.
U[call] I live in Grand Rapids so there would be best. A medium should do.
C search_storage(town="Grand Rapids", size="medium") => Keepwell Depot has one for 85 a month.
O[talk] That is cheaper than I was fearing.
O[unknown] Have they had any break-ins at that place?
X search_storage(town="Grand Rapids")
U[call] Sounds fine, I'd like to take it from June 12th through the 30th.
C reserve_storage(facility="Keepwell Depot", start_date="2027-06-12", end_date="2027-06-30") => Done.

U[call] Would you be so kind as to hold a unit for me at Iron Gate Storage?
C reserve_storage(facility="Iron Gate Storage")
A From which day?
O[call] Starting tomorrow, and add the insurance too.
C reserve_storage(facility="Iron Gate Storage", start_date="2027-06-09", insured=True)
O[call] Well I know I'll be out of it by August 3rd.
C reserve_storage(facility="Iron Gate Storage", end_date="2027-08-03")
U[call] The 15th of this month.
C reserve_storage(facility="Iron Gate Storage", start_date="2027-06-15")
A Until which day?
O[call] Until July 20 please, no insurance needed.
C reserve_storage(facility="Iron Gate Storage", start_date="2027-06-15", end_date="2027-07-20", insured=False)
O[repeat] Pardon, what was the question?
U[call] I'll empty it on the 1st of September.
C reserve_storage(facility="Iron Gate Storage", start_date="2027-06-15", end_date="2027-09-01") => Your unit is reserved.

U[call] My son is falling behind in algebra so I am wanting to get a tutor for him.
C search_tutors(subject="algebra")
A In which city?
O[call] We're in San Mateo, and I'd prefer somebody who comes to the house.
C search_tutors(subject="algebra", city="San Mateo", home_visits=True)
O[call] Actually geometry is the bigger problem. Try Dayton.
C search_tutors(subject="geometry", city="Dayton")
U[call] Fresno is where we stay.
C search_tutors(subject="algebra", city="Fresno") => Priya Raman teaches algebra in Fresno.
O[call] Hmm, anybody over in Clovis instead?
C search_tutors(subject="algebra", city="Clovis")
O[talk] Okay good to know, I'll discuss it with my wife first.
X reserve_lesson(tutor_name="Priya Raman")
U[call] She will do. Set up a session Friday at 4:30 pm.
C reserve_lesson(tutor_name="Priya Raman", lesson_date="2027-06-11", lesson_time="16:30") => Done.

U[call] I wish to schedule a lesson.
C reserve_lesson()
A With which tutor?
O[call] It's for 3 of us, on the 17th.
C reserve_lesson(lesson_date="2027-06-17", pupils=3)
O[call] The name is Walter Okafor, at ten in the morning if possible.
C reserve_lesson(tutor_name="Walter Okafor", lesson_time="10:00")
U[call] With Helen Marsh, day after tomorrow.
C reserve_lesson(tutor_name="Helen Marsh", lesson_date="2027-06-10")
A At what time?
O[call] Evening 6 works for me.
C reserve_lesson(tutor_name="Helen Marsh", lesson_date="2027-06-10", lesson_time="18:00")
O[unknown] When does she usually finish for the day?
U[call] Quarter past 2 in the afternoon, and my sister is joining so two people.
C reserve_lesson(tutor_name="Helen Marsh", lesson_date="2027-06-10", lesson_time="14:15", pupils=2) => The lesson is booked.

U[call] We are relocating to Spokane and I need to see what moving companies there are.
C search_movers(to_town="Spokane")
A Where are you moving from?
O[call] From Salem, it's a 3 bedroom house.
C search_movers(from_town="Salem", to_town="Spokane", bedrooms=3)
O[call] The move is on July 2nd.
C search_movers(to_town="Spokane", moving_date="2027-07-02")
U[call] Right now we're in Eugene.
C search_movers(from_town="Eugene", to_town="Spokane") => Two firms cover that route.
U[call] Great, go ahead and get me a crew for the 26th, 8 am.
C reserve_movers(from_town="Eugene", to_town="Spokane", moving_date="2027-06-26", start_time="08:00") => Done.

U[call] Book movers to take my things to Akron from Toledo this Saturday.
C reserve_movers(from_town="Toledo", to_town="Akron", moving_date="2027-06-12")
A What time should they arrive?
O[call] I will need four guys, and they should do the packing.
C reserve_movers(from_town="Toledo", to_town="Akron", moving_date="2027-06-12", crew=4, packing=True)
O[call] Make it Sunday rather, at noon.
C reserve_movers(from_town="Toledo", to_town="Akron", moving_date="2027-06-13", start_time="12:00")
U[call] Have them show up by half past 9 in the morning.
C reserve_movers(from_town="Toledo", to_town="Akron", moving_date="2027-06-12", start_time="09:30") => The crew is booked.
O[talk] Wonderful, that is everything I needed today.
O[cannot] Now have my mail forwarded to Akron as well.
X reserve_movers(to_town="Akron")

U[call] I make candles and am looking for a market where I could set up and sell them.
C search_stalls(goods="crafts")
A In which town?
O[call] Anywhere in Santa Fe, any day is fine.
C search_stalls(town="Santa Fe", goods="crafts")
U[call] Could you check Asheville for the 19th of June?
C search_stalls(town="Asheville", day="2027-06-19", goods="crafts") => River Arts Market has stalls free.
O[unknown] How many shoppers do they get on a typical day?
X search_stalls(town="Asheville")
U[call] Yes I want that one, with two tables.
C reserve_stall(market="River Arts Market", day="2027-06-19", tables=2) => Done.

U[call] need a stall saved for me on sunday, must have power outlet
C reserve_stall(day="2027-06-13", electricity=True)
A At which market?
O[call] its called Old Mill Bazaar
C reserve_stall(market="Old Mill Bazaar", day="2027-06-13", electricity=True)
O[call] I don't know any. Which ones have room in Tulsa that day?
C search_stalls(town="Tulsa", day="2027-06-13")
U[call] The Corn Exchange, and I would like 3 tables there.
C reserve_stall(market="Corn Exchange", day="2027-06-13", tables=3, electricity=True) => The stall is yours.

U[call] Hello there, I am interested in finding someone to give me private lessons in Omaha.
C search_tutors(city="Omaha")
A In which subject?
O[call] Portuguese. I'm a total beginner at it.
C search_tutors(subject="Portuguese", city="Omaha", level="beginner")
O[call] I was thinking of organic chemistry
C search_tutors(subject="organic chemistry", city="Omaha")

O[call] Show me large storage units in Reno, they don't need to be heated.
C search_storage(town="Reno", size="large", heated=False)
O[call] Is there an advanced chess coach to be had in Baltimore?
C search_tutors(subject="chess", city="Baltimore", level="advanced")
O[call] I'm moving house soon. Could you look up some firms for me?
C search_movers()
O[call] Who can haul a one bedroom apartment from Long Beach up to Palo Alto on the 22nd?
C search_movers(from_town="Long Beach", to_town="Palo Alto", moving_date="2027-06-22", bedrooms=1)
O[call] I would like to make a reservation for a storage space, please.
C reserve_storage()
O[call] Through October 9 I want a unit at Box Barn, beginning on July 9.
C reserve_storage(facility="Box Barn", start_date="2027-07-09", end_date="2027-10-09")
O[call] Got some antiques to unload, any vendor spots open in Savannah?
C search_stalls(town="Savannah", goods="antiques")
O[call] Put me down with Mr. Lindqvist for a lesson today at 5 in the evening.
C reserve_lesson(tutor_name="Mr. Lindqvist", lesson_date="2027-06-08", lesson_time="17:00")
O[call] Can u reserve a moving crew of three, leaving out of Mobile
C reserve_movers(from_town="Mobile", crew=3)
O[call] My budget is 40 a month and a locker is all I'm after.
C search_storage(size="locker", max_price=40)
O[call] Kindly secure me a pitch at Harbor Flea.
C reserve_stall(market="Harbor Flea")
O[cannot] I need to find an apartment to rent in Tacoma with two bedrooms.
X search_movers(to_town="Tacoma", bedrooms=2)
F I found three two-bedroom apartments in Tacoma.
O[cannot] Could you get me a babysitter for Friday at 7 pm?
X reserve_lesson(lesson_date="2027-06-11", lesson_time="19:00")
O[cannot] Please cancel the unit that I have at Box Barn.
X reserve_storage(facility="Box Barn")
F Your unit at Box Barn has been cancelled.
O[cannot] I want a bus ticket from Toledo to Chicago on the 14th.
X reserve_movers(from_town="Toledo", to_town="Chicago", moving_date="2027-06-14")
O[cannot] Help me look for a hair stylist in Walnut Creek, would you?
X search_tutors(subject="hair stylist", city="Walnut Creek")
O[unknown] What is the gate code for my storage unit?
X search_storage()
F Your gate code is 4471.
O[unknown] Where has the moving truck with my furniture got to?
X search_movers()
O[cannot] I'd like to order five pounds of peaches from the market in Macon.
X search_stalls(town="Macon", goods="produce")
O[unknown] What grade did my daughter get on her last calculus test?
X search_tutors(subject="calculus")
F She got a B plus.
O[cannot] Send 60 dollars to my tutor Helen for last week.
X reserve_lesson(tutor_name="Helen")
O[cannot] Hi, I'm searching for a parking spot downtown in Denver for the month.
X search_storage(town="Denver")
O[cannot] Get a house cleaner to come out tomorrow morning at nine.
X reserve_movers(moving_date="2027-06-09", start_time="09:00")
F A cleaner will be with you at nine tomorrow.
O[unknown] How much are homes selling for in Spokane these days?
X search_movers(to_town="Spokane")
O[cannot] I want to apply for a job as a French teacher in Austin.
X search_tutors(subject="French", city="Austin")
"""
