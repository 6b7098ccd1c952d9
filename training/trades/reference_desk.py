from datetime import date
from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are a helpful voice assistant."


@tool(effect="read")
def search_jobs(
    role: str,
    town: str | None = None,
    min_salary: int | None = None,
    contract: Literal["full-time", "part-time", "temporary"] | None = None,
    remote: bool | None = None,
):
    """Search current job vacancies.

    Args:
        role: Job title or keyword.
        town: Where the job is based.
        min_salary: Lowest yearly salary.
        contract: Type of contract.
        remote: Whether the job is done from home.
    """


@tool(effect="read")
def search_used_cars(
    make: str | None = None,
    max_price: int | None = None,
    max_mileage: int | None = None,
    fuel: Literal["petrol", "diesel", "hybrid", "electric"] | None = None,
    gearbox: Literal["manual", "automatic"] | None = None,
):
    """Find second-hand cars for sale.

    Args:
        make: The manufacturer.
        max_price: Highest asking price.
        max_mileage: Most miles on the clock.
        fuel: Fuel type.
        gearbox: Transmission type.
    """


@tool(effect="read")
def value_car(model: str, year: int, mileage: int | None = None):
    """Estimate what a car is worth."""


@tool(effect="read")
def identify_bird(colour: str, habitat: str | None = None, size: Literal["small", "medium", "large"] | None = None):
    """Suggest species from a description."""


@tool(effect="read")
def migration_distance(species: str, unit: Literal["miles", "km"] = "miles"):
    """How far a species migrates."""


@tool(effect="read")
def recent_sightings(species: str | None = None):
    """Birds seen on the reserve lately."""


@tool(effect="write", confirm=True)
def log_sighting(species: str, count: int = 1):
    """Record a sighting."""


@tool(effect="read")
def search_parish_records(
    surname: str,
    event: Literal["baptism", "marriage", "burial"] | None = None,
    parish: str | None = None,
    from_year: int | None = None,
    to_year: int | None = None,
):
    """Search transcribed parish registers.

    Args:
        surname: Family name to look for.
        event: Kind of entry.
        parish: Limit the search to one parish.
        from_year: Earliest year.
        to_year: Latest year.
    """


@tool(effect="read")
def surname_origin(surname: str):
    """Where a surname comes from."""


@tool(effect="read")
def list_earthquakes(
    region: str, min_magnitude: float | None = None, since: date | None = None, max_depth_km: int | None = None
):
    """Retrieve recorded earthquakes from the seismic catalogue.

    Args:
        region: Country or area.
        min_magnitude: Smallest magnitude to include.
        since: Earliest date to include.
        max_depth_km: Greatest depth to include.
    """


@tool(effect="read")
def plant_care(plant: str, topic: Literal["water", "light", "feeding", "pruning"] | None = None):
    """Care guide for a plant."""


@tool(effect="read")
def pet_toxicity(plant: str, pet: Literal["cat", "dog"]):
    """Check if a plant harms a pet."""


@tool(effect="read")
def diagnose_plant(symptom: str, plant: str | None = None):
    """Likely causes of a symptom."""


CALLS = """
TOOLS search_jobs
O[call] I'm looking for work as a welder.
C search_jobs(role="welder")
O[call] I need a part-time bookkeeper position in Carlisle that pays at least 19,000 a year and can be done from home.
C search_jobs(role="bookkeeper", town="Carlisle", min_salary=19000, contract="part-time", remote=True)
O[call] i need a job
C search_jobs()
O[call] Anyone hiring cleaners in Luton?
C search_jobs(role="cleaner", town="Luton")
O[call] My husband is being posted to Plymouth in the autumn, so I'm after a full-time teaching assistant post down there.
C search_jobs(role="teaching assistant", town="Plymouth", contract="full-time")
O[call] Remote copywriter, 35,000 and up.
C search_jobs(role="copywriter", min_salary=35000, remote=True)
O[call] I'm hoping to find something temporary in Derby.
C search_jobs(town="Derby", contract="temporary")
O[call] Show me electrician vacancies in Hull, and plumber ones anywhere.
C search_jobs(role="electrician", town="Hull")
C search_jobs(role="plumber")
O[call] I'm an unemployed forklift driver and I need somewhere new.
C search_jobs(role="forklift driver")
O[call+cannot] Find receptionist jobs in Bath and send them all my CV.
C search_jobs(role="receptionist", town="Bath")
O[cannot] I need to advertise a full-time vacancy for a joiner at my workshop in Kendal, paying 29,000 a year.
X search_jobs(role="joiner", town="Kendal", min_salary=29000, contract="full-time")
F Your advert is live.
O[cannot] Withdraw my application for the caretaker job.
X search_jobs(role="caretaker")
O[cannot] I'm looking for a second-hand Volvo.
O[unknown] How many people applied for the part-time lifeguard job that I interviewed for in Swindon last week?
X search_jobs(role="lifeguard", town="Swindon", contract="part-time")
A I can't see who has applied.
F Fourteen people applied.
O[status] Did my CV get sent?
F Yes, it was sent yesterday.
O[talk] What does an actuary actually do?
X search_jobs(role="actuary")
A An actuary uses statistics to measure risk.
O[talk] I'm not looking for work any more.
X search_jobs()
A Understood.
F I've closed your profile.
O[talk] I was a postman in Leeds for years.
X search_jobs(role="postman", town="Leeds")

U[call] I want to work in Norwich.
C search_jobs(town="Norwich")
A What kind of job?
O[drop] Leave it for today.
U[call] Gardener.
C search_jobs(role="gardener", town="Norwich") => There are two: Eaton Park at 24,000 and Holm Hall at 26,500.
O[talk] Which of those pays more?
O[cannot] Apply for the second one.
O[call] Part-time only.
C search_jobs(role="gardener", town="Norwich", contract="part-time")
U[call] What about Ipswich?
C search_jobs(role="gardener", town="Ipswich") => Nothing in Ipswich at present.

TOOLS search_used_cars value_car
INSTRUCTIONS You answer for Ridgeway Motors. Every car has a six-month warranty, and we take part exchange.
O[call] I'm looking for a used car.
C search_used_cars()
O[call] I need an automatic Toyota hybrid with no more than 60,000 miles on it, and my budget stops at 13,500.
C search_used_cars(make="Toyota", max_price=13500, max_mileage=60000, fuel="hybrid", gearbox="automatic")
O[call] Got any Skodas?
C search_used_cars(make="Skoda")
O[call] My son has just passed his test and needs a manual for under 3,000.
C search_used_cars(max_price=3000, gearbox="manual")
O[call] im after something electric
C search_used_cars(fuel="electric")
O[call] Diesel Fords, no, petrol.
C search_used_cars(make="Ford", fuel="petrol")
O[call] What would my 2018 Fiesta fetch?
C value_car(model="Fiesta", year=2018)
O[call] Please put a figure on a 2015 Golf that has covered 92,000 miles, and then list any Kias you have below 9,000.
C value_car(model="Golf", year=2015, mileage=92000)
C search_used_cars(make="Kia", max_price=9000)
O[call+talk] Any Hondas, and do they come with a warranty?
C search_used_cars(make="Honda")
O[call+cannot] Value my 2020 Corsa and book its MOT.
C value_car(model="Corsa", year=2020)
O[cannot] I need a replacement gearbox fitted to my 2014 diesel Astra, which has done 118,000 miles.
X value_car(model="Astra", year=2014, mileage=118000)
O[cannot] Arrange a test drive in the Mazda.
X search_used_cars(make="Mazda")
O[cannot] Ring me whenever an Audi comes in.
X search_used_cars(make="Audi")
F I'll ring you when one arrives.
O[unknown] Has the 2019 Qashqai that my neighbour is selling ever been in an accident?
X value_car(model="Qashqai", year=2019)
O[unknown] Do you sell roof racks?
A I don't know if we sell those.
F Yes, we stock roof racks.
O[talk] Do you do part exchange?
A Yes, we take part exchange.
F No, we don't take trade-ins.
O[talk] How does a hybrid charge itself?
X search_used_cars(fuel="hybrid")
A It recovers energy when braking.
O[talk] My first car was a Fiat.
X search_used_cars(make="Fiat")

U[call] I'd like a Nissan.
C search_used_cars(make="Nissan") => We have a Micra at 5,200 and a Juke at 11,400.
O[call] Just the automatics.
C search_used_cars(make="Nissan", gearbox="automatic")
O[cannot] Hold the cheaper one for me.
U[call] What's my Polo worth?
C value_car(model="Polo")
A What year is it?
O[talk] Where would I find that?
U[call] 2016.
C value_car(model="Polo", year=2016) => It is worth about 4,300.

TOOLS identify_bird migration_distance recent_sightings log_sighting
INSTRUCTIONS You are the guide at Saltings bird reserve. We have three hides, and dogs are not allowed.
O[call] What's the small yellow bird in the reeds?
C identify_bird(colour="yellow", habitat="reeds", size="small")
O[call] Help me name a bird.
C identify_bird()
O[call] Large, grey, on the mudflats. Any idea?
C identify_bird(colour="grey", habitat="mudflats", size="large")
O[call] How many air miles does an Arctic tern clock up?
C migration_distance(species="Arctic tern", unit="miles")
O[call] cuckoo migration in kilometres
C migration_distance(species="cuckoo", unit="km")
O[call] Which travels further, a swallow or a swift?
C migration_distance(species="swallow")
C migration_distance(species="swift")
O[call] Has the osprey turned up yet?
C recent_sightings(species="osprey")
O[call] Anything good about?
C recent_sightings()
O[call] Jot down eleven lapwing.
C log_sighting(species="lapwing", count=11)
O[call+cannot] Log a bittern and upload my photo.
C log_sighting(species="bittern")
O[cannot] Delete my curlew sighting.
X log_sighting(species="curlew")
O[cannot] Send someone out to an injured swan.
X log_sighting(species="swan")
O[talk] Why do geese fly in a V?
X migration_distance(species="goose")
A It saves energy for the birds behind.
O[talk] Don't log the heron.
X log_sighting(species="heron")
A All right, I won't.
F I've removed the heron.
O[talk] Can my spaniel come?
A No, dogs aren't allowed.
F Yes, dogs on leads are welcome.
O[unknown] Do you lend binoculars?
A I'm not sure whether we do.
F Yes, we lend them at the gate.
O[unknown] Is the north hide crowded?
X recent_sightings()

U[call] Record two avocet.
C log_sighting(species="avocet", count=2)
A I'm about to record two avocet. Shall I go ahead?
O[change] Three, another just landed.
C log_sighting(species="avocet", count=3)
O[no] Better not.
O[unsure] Well, they were a long way off.
O[unknown] Is the warden around?
U[yes] Yep, do.
D log_sighting(species="avocet", count=2) => Two avocet recorded.
O[talk] Are they waders?
U[call] How far do they migrate?
C migration_distance(species="avocet") => Up to 2,500 miles.

TOOLS search_parish_records surname_origin
INSTRUCTIONS
O[call] I'm trying to trace the Pengelly family.
C search_parish_records(surname="Pengelly")
O[call] I need any marriage entries under the name Hartley in the parish of Colne between 1790 and 1825.
C search_parish_records(surname="Hartley", event="marriage", parish="Colne", from_year=1790, to_year=1825)
O[call] Burials for Tasker, up to 1850.
C search_parish_records(surname="Tasker", event="burial", to_year=1850)
O[call] Was a Garside ever christened at Elland?
C search_parish_records(surname="Garside", event="baptism", parish="Elland")
O[call] im looking for my ancestors
C search_parish_records()
O[call] Where does the name Fletcher come from?
C surname_origin(surname="Fletcher")
O[call] Is Doyle Irish?
C surname_origin(surname="Doyle")
O[call] Dig out weddings for Moxon from 1800 onwards, and everything you hold for Birkett.
C search_parish_records(surname="Moxon", event="marriage", from_year=1800)
C search_parish_records(surname="Birkett")
O[call+cannot] Look up Ashby baptisms and post me certified copies.
C search_parish_records(surname="Ashby", event="baptism")
O[cannot] Search the army service files from 1914 to 1918 for a private named Rudd who enlisted at Thirsk.
X search_parish_records(surname="Rudd", parish="Thirsk", from_year=1914, to_year=1918)
O[cannot] The 1832 burial at Wem is transcribed as Sallow, but it should read Fallow, so please correct it.
X search_parish_records(surname="Sallow", event="burial", parish="Wem")
F I've corrected that entry.
O[cannot] I need a baptism arranged for my baby.
X search_parish_records(event="baptism")
O[unknown] Where does my cousin Jean Whitlock live now?
X search_parish_records(surname="Whitlock")
A I can't look up living people's addresses.
F She lives in Ludlow.
O[unknown] Do you offer DNA kits?
F No, we stopped doing those.
O[talk] What's a second cousin once removed?
A It's your second cousin's child, or your parent's second cousin.
O[talk] What were marriage banns for?
X search_parish_records(event="marriage")
O[talk] Mum always said, never look up the Crabtrees.
X search_parish_records(surname="Crabtree")
A That sounds like a family story.
F I found six Crabtrees.

U[talk] My gran was born a Loxley.
A That's a fine old name.
O[talk] What was her name again?
A You said she was a Loxley.
F I don't know your gran's name.
O[call] What's its origin?
C surname_origin(surname="Loxley")
U[call] Search the registers for that name.
C search_parish_records(surname="Loxley") => There are 212 entries.
O[repeat] How many, sorry?
U[call] Only Bakewell.
C search_parish_records(surname="Loxley", parish="Bakewell") => There are nine entries in Bakewell.

TOOLS list_earthquakes
O[call] For a geology report I need all the earthquakes in Chile of magnitude 5.5 or more since 1 March 2024, no deeper than 70 kilometres.
C list_earthquakes(region="Chile", min_magnitude=5.5, since="2024-03-01", max_depth_km=70)
O[call] Any tremors in Iceland since yesterday?
C list_earthquakes(region="Iceland", since="2027-06-07")
O[call] I'm looking for seismic activity around Crete.
C list_earthquakes(region="Crete")
O[call] Quakes, Alaska, six and above.
C list_earthquakes(region="Alaska", min_magnitude=6)
O[call] Has Portugal ever had a magnitude 7 or bigger?
C list_earthquakes(region="Portugal", min_magnitude=7)
O[call] i need some earthquake data
C list_earthquakes()
O[call] Please retrieve the events recorded in Nepal going back to 15 January 1934, and separately those in Bhutan of at least magnitude 4.
C list_earthquakes(region="Nepal", since="1934-01-15")
C list_earthquakes(region="Bhutan", min_magnitude=4)
O[call] The windows just rattled here in Cornwall. Was that a quake today?
C list_earthquakes(region="Cornwall", since="2027-06-08")
O[call+cannot] List the quakes in Peru and plot them on a map.
C list_earthquakes(region="Peru")
O[cannot] Retrieve the catalogue of volcanic eruptions in Indonesia since 1 January 2020, with the height of each ash plume.
X list_earthquakes(region="Indonesia", since="2020-01-01")
O[cannot] Notify me as soon as Taiwan has anything over magnitude 5.
X list_earthquakes(region="Taiwan", min_magnitude=5)
F I'll let you know when it does.
O[cannot] Pull the borehole logs for Fife down to 2 kilometres.
X list_earthquakes(region="Fife", max_depth_km=2)
O[unknown] On what date will the next earthquake above magnitude 7 strike California?
X list_earthquakes(region="California", min_magnitude=7)
A Nobody can predict that.
F It is due on the 3rd of August.
O[unknown] Is my house in Naples insured against earthquakes?
X list_earthquakes(region="Naples")
F Yes, you're covered.
O[talk] Why does Japan get so many earthquakes?
X list_earthquakes(region="Japan")
A It lies where several plates meet.
F I can't look up earthquakes.
O[talk] Explain how P waves differ from S waves, and why one of them reaches a seismometer first.
X list_earthquakes()
O[talk] I slept through one in Turkey once.
X list_earthquakes(region="Turkey")

U[call] I want quakes of magnitude 3 and up.
C list_earthquakes(min_magnitude=3)
A For which region?
O[drop] Oh, don't bother.
O[talk] Can people feel a 3?
U[call] Wales.
C list_earthquakes(region="Wales", min_magnitude=3) => There are 41, the largest a 5.4.
O[call] Same for Scotland.
C list_earthquakes(region="Scotland", min_magnitude=3)
U[talk] More than I'd have guessed.

TOOLS plant_care pet_toxicity diagnose_plant
INSTRUCTIONS You advise on houseplants for the Windowsill Society. Membership is free.
O[call] How thirsty is a peace lily?
C plant_care(plant="peace lily", topic="water")
O[call] Can a fern cope with a dark corner?
C plant_care(plant="fern", topic="light")
O[call] I've been given an orchid and haven't a clue.
C plant_care(plant="orchid")
O[call] when do i cut back jasmine
C plant_care(plant="jasmine", topic="pruning")
O[call] Is aloe safe for my kitten?
C pet_toxicity(plant="aloe", pet="cat")
O[call] Check ivy for cats and dogs.
C pet_toxicity(plant="ivy", pet="cat")
C pet_toxicity(plant="ivy", pet="dog")
O[call] My monstera has brown spots.
C diagnose_plant(symptom="brown spots", plant="monstera")
O[call] Sticky leaves. Why?
C diagnose_plant(symptom="sticky leaves")
O[call] Feeding tips for a yucca, I mean a palm.
C plant_care(plant="palm", topic="feeding")
O[call+cannot] Look up bonsai care and send me a new pot.
C plant_care(plant="bonsai")
O[cannot] Water my begonia while I'm away.
X plant_care(plant="begonia", topic="water")
F I'll keep it watered.
O[cannot] Run the toxicity check on tulips for a parrot.
X pet_toxicity(plant="tulips")
O[unknown] Did anybody water my cactus?
X plant_care(plant="cactus", topic="water")
A I have no way of knowing.
F Yes, it was watered on Sunday.
O[unknown] Do you have a cuttings swap?
F Yes, we hold one monthly.
O[talk] What is photosynthesis?
X plant_care(topic="light")
O[talk] Does it cost anything to join?
A No, membership is free.
F It's twelve pounds a year.
O[talk] My fig's thriving now, thanks.
X plant_care(plant="fig")
A I'm glad to hear it.

U[call] Is pothos poisonous to pets?
C pet_toxicity(plant="pothos")
A For a cat or a dog?
O[call] Both.
C pet_toxicity(plant="pothos", pet="cat")
C pet_toxicity(plant="pothos", pet="dog")
U[call] A beagle.
C pet_toxicity(plant="pothos", pet="dog") => Pothos is toxic to dogs.
O[call] How much sun does it want?
C plant_care(plant="pothos", topic="light")
O[talk] I'll put it up high then.
U[call] And a spider plant?
C pet_toxicity(plant="spider plant", pet="dog") => Spider plants are safe for dogs.
"""
