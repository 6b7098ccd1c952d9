from sayso import tool

INSTRUCTIONS = "You are Sayso, a friendly voice assistant."


@tool(effect="read")
def bus_departures(route: str | None = None):
    """Next buses."""


@tool(effect="read")
def repair_status(item: str | None = None):
    """Check a repair job."""


@tool(effect="read")
def fuel_prices(fuel: str | None = None):
    """Local pump prices."""


@tool(effect="read")
def bin_days(waste: str | None = None):
    """Waste collection schedule."""


@tool(effect="write")
def pay_parking(hours: int | None = None):
    """Pay for parking."""


@tool(effect="write")
def renew_permit(permit: str | None = None):
    """Renew a permit."""


@tool(effect="read")
def application_status(application: str | None = None):
    """Track an application."""


@tool(effect="read")
def loyalty_points(store: str | None = None):
    """Reward points total."""


@tool(effect="read")
def queue_times(place: str | None = None):
    """Current waiting times."""


@tool(effect="read")
def school_closures(school: str | None = None):
    """List closed schools."""


@tool(effect="write")
def call_taxi(destination: str | None = None):
    """Order a taxi."""


@tool(effect="write")
def report_pothole(street: str | None = None):
    """Report a pothole."""


# The same requests appear with and without their tool, so that the tools on offer decide the label.
CALLS = """
TOOLS bus_departures repair_status fuel_prices bin_days pay_parking renew_permit
O[call] has the 46 left yet
C bus_departures(route="46")
O[call] is there a bus coming any time soon
C bus_departures()
O[call] how long am i going to be stood at this stop
C bus_departures()
O[call] did i miss the last number 9
C bus_departures(route="9")
O[call] do i need to run for the 112
C bus_departures(route="112")
O[call] has my laptop been fixed
C repair_status(item="laptop")
O[call] is the shop done with my bike
C repair_status(item="bike")
O[call] could it be that my boots are ready at the cobbler
C repair_status(item="boots")
O[call] any word on the thing i dropped off to be mended
C repair_status()
O[call] did the garage finish with my van
C repair_status(item="van")
O[call] is diesel any cheaper around here today
C fuel_prices(fuel="diesel")
O[call] where can i fill up without getting robbed
C fuel_prices()
O[call] did unleaded go up again this week
C fuel_prices(fuel="unleaded")
O[call] what are they asking for a gallon down the road
C fuel_prices()
O[call] could there be a better deal on premium near me
C fuel_prices(fuel="premium")
O[call] do i need to put the trash out tonight
C bin_days(waste="trash")
O[call] is it recycling this week
C bin_days(waste="recycling")
O[call] when do the men come for the rubbish
C bin_days(waste="rubbish")
O[call] which wheelie goes on the kerb next
C bin_days()
O[call] have i missed the garden waste lorry
C bin_days(waste="garden waste")
O[call] feed the meter for me
C pay_parking()
O[call] can you put 2 hours on the spot my car is in
C pay_parking(hours=2)
O[call] i just parked and don't want a fine, settle it please
C pay_parking()
O[call] could i get this bay covered for 3 hours
C pay_parking(hours=3)
O[call] my fishing licence is running out, get it extended
C renew_permit(permit="fishing licence")
O[call] is there a way you can roll my resident permit over for me
C renew_permit(permit="resident permit")
O[call] i need my permit done again before it lapses
C renew_permit()
O[call] keep my market stall licence going please, it's about to expire
C renew_permit(permit="market stall licence")
O[unknown] has my housing application been accepted
X renew_permit()
O[unknown] did i get approved for the student grant
O[unknown] is there a decision on that form i sent the council
X renew_permit()
O[unknown] i applied for an allotment ages ago and wonder where it's got to
O[unknown] have i got many points saved at the co-op
O[unknown] how am i doing on my rewards card
X fuel_prices()
O[unknown] is there anything left on my shopper points
O[unknown] did i get to 500 on the store's club scheme yet
X fuel_prices()
O[unknown] is there a long line at the post office
X bus_departures()
O[unknown] could the walk-in clinic be packed right now
O[unknown] if i went to the town hall now would i be stood there for ages
X bus_departures()
O[unknown] how long before they'd get to me at the dmv today
O[unknown] do the kids have to go in today or is it shut
O[unknown] is oakfield primary open this morning
X bin_days()
O[unknown] have classes been called off
O[unknown] could there be no lessons at st brendan's because of the burst pipe
X bin_days()
O[cannot] i need a ride to the library, send one
X bus_departures()
O[cannot] can you get a cab round here
O[cannot] have a driver come and take me to the station
X bus_departures()
O[cannot] is there any chance of you sorting me a minicab
O[cannot] tell the council there's a crater in alder road
O[cannot] could you let the city know about the hole in the road outside my house
X repair_status()
O[cannot] the tarmac on mill street has caved in, flag it to somebody
O[cannot] i want to put in a complaint about a big pit in the road
X repair_status()

TOOLS application_status loyalty_points queue_times school_closures call_taxi report_pothole
O[call] has my housing application been accepted
C application_status(application="housing")
O[call] did i get approved for the student grant
C application_status(application="student grant")
O[call] is there a decision on that form i sent the council
C application_status()
O[call] i applied for an allotment ages ago and wonder where it's got to
C application_status(application="allotment")
O[call] could my visa have been turned down
C application_status(application="visa")
O[call] have i got many points saved at the co-op
C loyalty_points(store="co-op")
O[call] how am i doing on my rewards card
C loyalty_points()
O[call] is there anything left on my shopper points
C loyalty_points()
O[call] did i get to 500 on the store's club scheme yet
C loyalty_points()
O[call] what have i racked up with tesco so far
C loyalty_points(store="tesco")
O[call] is there a long line at the post office
C queue_times(place="post office")
O[call] could the walk-in clinic be packed right now
C queue_times(place="walk-in clinic")
O[call] if i went to the town hall now would i be stood there for ages
C queue_times(place="town hall")
O[call] how long before they'd get to me at the dmv today
C queue_times(place="dmv")
O[call] has the crowd died down at the pharmacy
C queue_times(place="pharmacy")
O[call] do the kids have to go in today or is it shut
C school_closures()
O[call] is oakfield primary open this morning
C school_closures(school="oakfield primary")
O[call] have classes been called off
C school_closures()
O[call] could there be no lessons at st brendan's because of the burst pipe
C school_closures(school="st brendan's")
O[call] did they send everyone home at hillcrest academy
C school_closures(school="hillcrest academy")
O[call] i need a ride to the library, send one
C call_taxi(destination="the library")
O[call] can you get a cab round here
C call_taxi()
O[call] have a driver come and take me to the station
C call_taxi(destination="the station")
O[call] is there any chance of you sorting me a minicab
C call_taxi()
O[call] tell the council there's a crater in alder road
C report_pothole(street="alder road")
O[call] could you let the city know about the hole in the road outside my house
C report_pothole()
O[call] the tarmac on mill street has caved in, flag it to somebody
C report_pothole(street="mill street")
O[call] i want to put in a complaint about a big pit in the road
C report_pothole()
O[unknown] has the 46 left yet
X call_taxi()
O[unknown] is there a bus coming any time soon
O[unknown] how long am i going to be stood at this stop
X call_taxi()
O[unknown] did i miss the last number 9
O[unknown] has my laptop been fixed
O[unknown] is the shop done with my bike
X application_status()
O[unknown] could it be that my boots are ready at the cobbler
O[unknown] any word on the thing i dropped off to be mended
X application_status()
O[unknown] is diesel any cheaper around here today
X loyalty_points()
O[unknown] where can i fill up without getting robbed
O[unknown] did unleaded go up again this week
X loyalty_points()
O[unknown] what are they asking for a gallon down the road
O[unknown] do i need to put the trash out tonight
O[unknown] is it recycling this week
X school_closures()
O[unknown] when do the men come for the rubbish
O[unknown] which wheelie goes on the kerb next
X school_closures()
O[cannot] feed the meter for me
X call_taxi()
O[cannot] can you put 2 hours on the spot my car is in
O[cannot] i just parked and don't want a fine, settle it please
X call_taxi()
O[cannot] could i get this bay covered for 3 hours
O[cannot] my fishing licence is running out, get it extended
O[cannot] is there a way you can roll my resident permit over for me
X application_status()
O[cannot] i need my permit done again before it lapses
O[cannot] keep my market stall licence going please, it's about to expire
X application_status()
"""
