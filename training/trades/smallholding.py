from datetime import date, time
from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are a polite booking assistant."


@tool(effect="read")
def search_tractors(
    town: str,
    size: Literal["compact", "utility", "heavy"] | None = None,
    with_loader: bool | None = None,
    needed_on: date | None = None,
):
    """Search for tractors that can be hired.

    Args:
        town: Town of the hire yard.
        size: Class of tractor.
        with_loader: Whether it has a front loader.
        needed_on: Date it must be free.
    """


@tool(effect="write")
def reserve_tractor(yard: str, first_day: date, last_day: date, pickup_time: time, driver: bool = False):
    """Reserve a tractor from a hire yard.

    Args:
        yard: Name of the hire yard.
        first_day: Date the hire begins.
        last_day: Date the hire ends.
        pickup_time: Time it is collected.
        driver: Whether a driver comes with it.
    """


@tool(effect="read")
def search_allotments(district: str, max_rent: int | None = None, has_shed: bool | None = None):
    """Search for vacant garden plots.

    Args:
        district: Town or neighbourhood.
        max_rent: Highest yearly rent.
        has_shed: Whether the plot has a shed.
    """


@tool(effect="write")
def reserve_plot_viewing(site: str, day: date, at: time | None = None, visitors: int = 1):
    """Reserve a visit to look at a garden plot.

    Args:
        site: Name of the allotment site.
        day: Date of the visit.
        at: Time of the visit.
        visitors: How many are coming.
    """


@tool(effect="read")
def search_horse_transport(origin: str, destination: str, day: date | None = None, horses: int | None = None):
    """Search for horsebox journeys between two towns.

    Args:
        origin: Where the horses are loaded.
        destination: Where they are unloaded.
        day: Date of travel.
        horses: How many horses.
    """


@tool(effect="write")
def reserve_horse_transport(
    origin: str,
    destination: str,
    day: date,
    horses: int,
    return_day: date | None = None,
    load: Literal["shared", "private"] = "shared",
):
    """Reserve places in a horsebox.

    Args:
        origin: Where the horses are loaded.
        destination: Where they are unloaded.
        day: Date of the outward journey.
        horses: How many horses.
        return_day: Date of the journey back.
        load: Whether other owners' horses travel too.
    """


@tool(effect="read")
def search_sweeps(town: str, fuel: Literal["wood", "coal", "oil"] | None = None):
    """Search for chimney sweeps.

    Args:
        town: Town of the house.
        fuel: What the fire burns.
    """


@tool(effect="write")
def reserve_sweep(sweep: str, day: date, at: time, chimneys: int = 1):
    """Reserve a visit from a chimney sweep.

    Args:
        sweep: Name of the sweep or firm.
        day: Date of the visit.
        at: Time of the visit.
        chimneys: How many chimneys.
    """


CALLS = """
U[call] I have a few acres that need plowing and was hoping you could track down a tractor to rent.
C search_tractors()
A In which town?
O[call] Nearest town to me is Petaluma.
C search_tractors(town="Petaluma")
O[call] A compact is plenty, and I need it on the 17th.
C search_tractors(size="compact", needed_on="2027-06-17")
O[call] Ames, Iowa. I have no preference on the size.
C search_tractors(town="Ames, Iowa")
U[call] Check Lancaster, for one with a loader on the front.
C search_tractors(town="Lancaster", with_loader=True) => Stoltz Machinery has one at 140 a day.
O[call] That's steep. Got anything in York?
C search_tractors(town="York", with_loader=True)
O[unknown] How many hours are on its engine?
X search_tractors(town="Lancaster")
O[cannot] Talk them down to 100 for me.
X reserve_tractor(yard="Stoltz Machinery")
U[call] Fair enough, I want to rent it tomorrow through Saturday.
C reserve_tractor(yard="Stoltz Machinery", first_day="2027-06-09", last_day="2027-06-12")
A What time will you collect it?
O[call] I should mention I'll need a driver with it.
C reserve_tractor(yard="Stoltz Machinery", first_day="2027-06-09", last_day="2027-06-12", driver=True)
U[call] Bright and early, 6:30.
C reserve_tractor(yard="Stoltz Machinery", first_day="2027-06-09", last_day="2027-06-12", pickup_time="06:30") => Done.

U[call] Make a tractor reservation with Hill Farm Hire, I'll fetch it at 1 in the afternoon.
C reserve_tractor(yard="Hill Farm Hire", pickup_time="13:00")
A What is the first day?
O[call] I'd have it the 21st and bring it back the 23rd.
C reserve_tractor(yard="Hill Farm Hire", first_day="2027-06-21", last_day="2027-06-23", pickup_time="13:00")
O[call] Just the one day, July 8th.
C reserve_tractor(yard="Hill Farm Hire", first_day="2027-07-08", last_day="2027-07-08", pickup_time="13:00")
O[talk] Bear with me while I find my planner.
U[call] It begins on Friday.
C reserve_tractor(yard="Hill Farm Hire", first_day="2027-06-11", pickup_time="13:00")
A And the last day?
O[drop] You know, my neighbor just offered me his, so forget it.
U[call] I ought to be done with it by the 16th. I'll drive it myself.
C reserve_tractor(yard="Hill Farm Hire", first_day="2027-06-11", last_day="2027-06-16", pickup_time="13:00", driver=False) => The tractor is reserved.

U[call] It has always been my dream to grow my own vegetables. Are any garden plots vacant?
C search_allotments()
A In which district?
O[call] Over by Headingley, paying no more than 60 a year.
C search_allotments(district="Headingley", max_rent=60)
O[call] I'd want a shed on it for my tools.
C search_allotments(has_shed=True)
U[call] I'd say Walthamstow, since I work there.
C search_allotments(district="Walthamstow") => There is a plot free at Higham Fields.
O[unknown] Are the people on the next plot friendly?
F Yes, they're a very welcoming group.
O[talk] Alright. That's all I was curious about.
X reserve_plot_viewing(site="Higham Fields")
U[call] Oh lovely, I'd like to go and have a look at it.
C reserve_plot_viewing(site="Higham Fields")
A On which day?
O[call] Sunday, about 11 in the morning, three of us.
C reserve_plot_viewing(site="Higham Fields", day="2027-06-13", at="11:00", visitors=3)
O[call] I get off work at 5 pm so then.
C reserve_plot_viewing(site="Higham Fields", at="17:00")
U[call] The 22nd is open for me.
C reserve_plot_viewing(site="Higham Fields", day="2027-06-22") => Your visit is arranged.

U[call] I've bought a mare in Lexington and have to find a way of getting her hauled.
C search_horse_transport(origin="Lexington", horses=1)
A Where to?
O[call] She's going to Aiken, ideally on the 25th of June.
C search_horse_transport(origin="Lexington", destination="Aiken", day="2027-06-25", horses=1)
O[call] To Nashville. Correction, she's in Louisville, not Lexington.
C search_horse_transport(origin="Louisville", destination="Nashville", horses=1)
O[repeat] You cut out there, what did you ask?
U[call] My barn is in Ocala.
C search_horse_transport(origin="Lexington", destination="Ocala", horses=1) => A horsebox goes on the 15th of June.
O[call] Would there be one on the 20th?
C search_horse_transport(origin="Lexington", destination="Ocala", day="2027-06-20", horses=1)
U[call] That date is good, please put her on it.
C reserve_horse_transport(origin="Lexington", destination="Ocala", day="2027-06-15", horses=1) => Done.
O[cannot] Next I'd like to get her insured.
X reserve_horse_transport(horses=1)

U[call] book horsebox to Newmarket going july 5 coming back july 7
C reserve_horse_transport(destination="Newmarket", day="2027-07-05", return_day="2027-07-07")
A Where from?
O[call] 2 horses out of Lambourn, private load
C reserve_horse_transport(origin="Lambourn", destination="Newmarket", day="2027-07-05", horses=2, return_day="2027-07-07", load="private")
U[call] Malton is the start
C reserve_horse_transport(origin="Malton", destination="Newmarket", day="2027-07-05", return_day="2027-07-07")
A How many horses?
O[call] dont mind sharing with others btw
C reserve_horse_transport(origin="Malton", destination="Newmarket", day="2027-07-05", return_day="2027-07-07", load="shared")
U[call] theres three
C reserve_horse_transport(origin="Malton", destination="Newmarket", day="2027-07-05", horses=3, return_day="2027-07-07") => The horsebox is reserved.

U[call] Our wood stove has been smoking up the room, so I think it's time to find a sweep.
C search_sweeps(fuel="wood")
A In which town?
O[call] The cottage is in Ludlow.
C search_sweeps(town="Ludlow", fuel="wood")
U[call] Someone local to Brattleboro, thank you kindly.
C search_sweeps(town="Brattleboro", fuel="wood") => Top Hat Flues covers Brattleboro.
O[talk] I believe my neighbor used them once.
X reserve_sweep(sweep="Top Hat Flues")
O[call] Have them out on the 28th at 9:45 am to do both chimneys.
C reserve_sweep(sweep="Top Hat Flues", day="2027-06-28", at="09:45", chimneys=2)
U[call] They sound reputable. See if they can come Thursday.
C reserve_sweep(sweep="Top Hat Flues", day="2027-06-10")
A At what time?
O[call] Twelve thirty, over my lunch break.
C reserve_sweep(sweep="Top Hat Flues", day="2027-06-10", at="12:30")
O[call] Wait, Thursday is no good. Friday at four in the afternoon.
C reserve_sweep(sweep="Top Hat Flues", day="2027-06-11", at="16:00")

O[call] What heavy tractors are available out of Salina for June 30?
C search_tractors(town="Salina", size="heavy", needed_on="2027-06-30")
O[call] A utility tractor, no loader, is what I'm shopping around to rent.
C search_tractors(size="utility", with_loader=False)
O[call] I'm ready to commit to a tractor rental now.
C reserve_tractor()
O[call] Ending August 6th and starting August 4th, a tractor plus driver from Greenacre Plant, 7 am.
C reserve_tractor(yard="Greenacre Plant", first_day="2027-08-04", last_day="2027-08-06", pickup_time="07:00", driver=True)
O[call] Any allotments going in Didsbury at all?
C search_allotments(district="Didsbury")
O[call] I can afford up to 45 for a little patch to garden, see what turns up.
C search_allotments(max_rent=45)
O[call] My partner and I, so two, wish to tour Canal Side Gardens on the 19th.
C reserve_plot_viewing(site="Canal Side Gardens", day="2027-06-19", visitors=2)
O[call] Could a plot viewing be arranged for 2:45 pm today?
C reserve_plot_viewing(day="2027-06-08", at="14:45")
O[call] Who carries horses into Saratoga from Albany?
C search_horse_transport(origin="Albany", destination="Saratoga")
O[call] I'm exploring ways to ship four ponies.
C search_horse_transport(horses=4)
O[call] I would like to secure a private horsebox.
C reserve_horse_transport(load="private")
O[call] Names of chimney cleaners in Buxton, if it's no trouble.
C search_sweeps(town="Buxton")
O[call] Is there anybody who does the flue on a coal fire?
C search_sweeps(fuel="coal")
O[call] I want an appointment with Bert Ashby to get 3 chimneys swept.
C reserve_sweep(sweep="Bert Ashby", chimneys=3)
O[cannot] Could you find me a plumber in Ludlow? The sink is leaking.
X search_sweeps(town="Ludlow")
F Dale's Plumbing covers Ludlow.
O[cannot] I need a ferry crossing for myself from Dover to Calais on Saturday.
X search_horse_transport(origin="Dover", destination="Calais", day="2027-06-12")
O[cannot] I'm interested in buying a three bedroom house in Didsbury.
X search_allotments(district="Didsbury")
O[cannot] My own tractor won't start, send a mechanic to Salina.
X search_tractors(town="Salina")
F A mechanic is heading to Salina now.
O[cannot] Please have 500 litres of heating oil delivered in Buxton.
X search_sweeps(town="Buxton", fuel="oil")
O[cannot] Arrange riding lessons for my two daughters on the 26th.
X reserve_horse_transport(day="2027-06-26", horses=2)
O[unknown] Which horse won the 3:30 at Newmarket?
X search_horse_transport(destination="Newmarket")
F Silver Mantle won by two lengths.
O[unknown] Is it going to be dry enough in Ames to cut hay tomorrow?
X search_tractors(town="Ames", needed_on="2027-06-09")
O[unknown] When was it that I last had my chimney done?
X search_sweeps()
F It was last swept in October.
O[cannot] I would like to rent a limousine from the 11th to the 13th, with a chauffeur.
X reserve_tractor(first_day="2027-06-11", last_day="2027-06-13", driver=True)
O[cannot] Get someone to water my plot at Canal Side Gardens on Sunday.
X reserve_plot_viewing(site="Canal Side Gardens", day="2027-06-13")
O[unknown] What did lambs sell for at the Malton auction this week?
X search_horse_transport(origin="Malton")
O[cannot] Leave a five star review for Bert Ashby.
X reserve_sweep(sweep="Bert Ashby")
O[cannot] Can I get a shed built on my land for under 900?
X search_allotments(max_rent=900, has_shed=True)
"""
