from typing import Literal

from sayso import tool

INSTRUCTIONS = "Answer the user's questions, with a tool where one fits."


@tool(effect="read")
def census_population(place: str, year: int | None = None):
    """Return the census population of a place."""


@tool(effect="read")
def name_popularity(names: list[str], decade: int | None = None):
    """Return how common first names were among newborns."""


@tool(effect="read")
def monarch_in_year(country: str, year: int):
    """Return who reigned over a country in a given year."""


@tool(effect="read")
def treaty_details(treaty: str, detail: Literal["date", "signatories", "terms"] | None = None):
    """Return facts about a historical treaty."""


@tool(effect="read")
def easter_date(year: int, calendar: Literal["western", "orthodox"] = "western"):
    """Compute the date of Easter Sunday."""


@tool(effect="read")
def roman_numerals(numbers: list[int]):
    """Write whole numbers in Roman numerals."""


@tool(effect="read")
def next_eclipse(region: str, kind: Literal["solar", "lunar"] | None = None):
    """Return the next eclipse that can be seen from a region."""


@tool(effect="read")
def weight_on_planet(kilograms: float, planet: str):
    """Compute what a mass would weigh on another world."""


@tool(effect="read")
def crop_harvest(crop: str, country: str, years_back: int = 1):
    """Return a country's yearly production of a crop."""


@tool(effect="read")
def olympic_medals(nation: str, year: int, season: str = "summer"):
    """Return a nation's medal count at a past Olympic Games."""


@tool(effect="read")
def animal_lifespan(species: str, captive: bool = False):
    """Return how long a species typically lives."""


@tool(effect="read")
def bird_migration(bird: str, continent: str | None = None):
    """Return the migration route of a bird."""


@tool(effect="read")
def count_combinations(items: int, chosen: int, order_matters: bool = False):
    """Count the ways to choose some items from a set."""


@tool(effect="read")
def common_divisor(numbers: list[int]):
    """Compute the greatest common divisor."""


@tool(effect="read")
def past_earthquakes(region: str, min_magnitude: float = 5, last_years: int = 10):
    """List the earthquakes on record in a region."""


@tool(effect="read")
def painting_record(title: str, artist: str | None = None):
    """Return the date, size and medium of a painting."""


CALLS = """
TOOLS census_population
O[call] How many people were living in Leipzig in 1910?
C census_population(place="Leipzig", year=1910)
O[call] What's the head count of Tasmania?
C census_population(place="Tasmania")
O[call] How did Detroit's population change between 1950 and 2010?
C census_population(place="Detroit", year=1950)
C census_population(place="Detroit", year=2010)
O[call] Which has more inhabitants, Ghent, Bruges or Antwerp?
C census_population(place="Ghent")
C census_population(place="Bruges")
C census_population(place="Antwerp")
O[call] Could you dig out a census figure from 1881?
C census_population(year=1881)
O[talk] Which sea does Estonia border?
X census_population(place="Estonia")
O[unknown] How crowded is it in Venice this afternoon?
X census_population(place="Venice")
O[cannot] Fill in my household's census form for 2027.
X census_population(year=2027)
O[talk] What caused so many to leave Ireland in 1847?
X census_population(place="Ireland", year=1847)
O[unknown] Who has moved into the flat above mine?
X census_population()

TOOLS name_popularity monarch_in_year
O[call] Were Edith and Mabel fashionable names in the 1920s?
C name_popularity(names=["Edith", "Mabel"], decade=1920)
O[call] Do many babies get called Otis?
C name_popularity(names=["Otis"])
O[call] Who sat on the throne of Sweden in 1700?
C monarch_in_year(country="Sweden", year=1700)
O[call] In 1588, who ruled Spain and who ruled Scotland?
C monarch_in_year(country="Spain", year=1588)
C monarch_in_year(country="Scotland", year=1588)
O[call] Who was king of Portugal back then?
C monarch_in_year(country="Portugal")
O[talk] What does the name Felix mean?
X name_popularity(names=["Felix"])
O[talk] Who was the American president in 1863?
X monarch_in_year(country="America", year=1863)
O[cannot] Change my legal name to Aurora.
X name_popularity(names=["Aurora"])
O[unknown] Where is the king of Norway visiting today?
X monarch_in_year(country="Norway", year=2027)
O[talk] What do monarch caterpillars feed on?
X monarch_in_year()
O[unknown] What did my cousin end up naming her twins?
X name_popularity()

TOOLS treaty_details painting_record
O[call] Which powers put their names to the Treaty of Utrecht?
C treaty_details(treaty="Treaty of Utrecht", detail="signatories")
O[call] When were the Peace of Westphalia and the Treaty of Ghent concluded?
C treaty_details(treaty="Peace of Westphalia", detail="date")
C treaty_details(treaty="Treaty of Ghent", detail="date")
O[call] What are the dimensions of The Hay Wain by Constable?
C painting_record(title="The Hay Wain", artist="Constable")
O[call] Is Nighthawks done in oils?
C painting_record(title="Nighthawks")
O[call] Brief me on the Treaty of Tordesillas, and tell me what year Las Meninas was painted.
C treaty_details(treaty="Treaty of Tordesillas")
C painting_record(title="Las Meninas")
O[talk] Which side won at Agincourt?
X treaty_details(treaty="Agincourt")
O[talk] How do I mix a good olive green?
X painting_record(title="olive green")
O[unknown] What are the terms of my tenancy agreement?
X treaty_details(treaty="tenancy agreement", detail="terms")
O[cannot] Bid on the Hockney at tonight's auction.
X painting_record(artist="Hockney")
O[unknown] How long is the queue to see the Mona Lisa?
X painting_record(title="Mona Lisa")
O[talk] Where was Frida Kahlo born?
X painting_record(artist="Frida Kahlo")

TOOLS easter_date roman_numerals
O[call] On what day does Easter fall in 2031?
C easter_date(year=2031)
O[call] Do the western and orthodox Easters coincide in 2028?
C easter_date(year=2028, calendar="western")
C easter_date(year=2028, calendar="orthodox")
O[call] How would a Roman have written 49, 444 and 1999?
C roman_numerals(numbers=[49, 444, 1999])
O[call] I'm carving 1987 on a lintel in Roman style; which letters do I need?
C roman_numerals(numbers=[1987])
O[call] When's Easter next year?
C easter_date(year=2028)
O[talk] Which ocean is Easter Island in?
X easter_date()
O[talk] What is 37 in binary?
X roman_numerals(numbers=[37])
O[talk] What's the date of Halloween in 2029?
X easter_date(year=2029)
O[cannot] Block out Easter 2030 in my calendar.
X easter_date(year=2030)
O[unknown] When does my son's school break up for Easter?
X easter_date()

TOOLS next_eclipse weight_on_planet
O[call] When will Morocco next see the sun blotted out?
C next_eclipse(region="Morocco", kind="solar")
O[call] Is any eclipse coming up for New Zealand?
C next_eclipse(region="New Zealand")
O[call] I'm 72 kilos; what would the scales show on Mars, Venus and Neptune?
C weight_on_planet(kilograms=72, planet="Mars")
C weight_on_planet(kilograms=72, planet="Venus")
C weight_on_planet(kilograms=72, planet="Neptune")
O[call] How heavy would I be on Saturn?
C weight_on_planet(planet="Saturn")
O[call] What does a 4.5 kg cat weigh on Mercury?
C weight_on_planet(kilograms=4.5, planet="Mercury")
O[talk] What are Saturn's rings made of?
X weight_on_planet(planet="Saturn")
O[talk] Why does the moon turn red during an eclipse?
X next_eclipse(kind="lunar")
O[unknown] Are the skies clear over Chile at present?
X next_eclipse(region="Chile")
O[cannot] Point my telescope at Jupiter.
X weight_on_planet(planet="Jupiter")
O[talk] How many grams are there in 3 kilograms?
X weight_on_planet(kilograms=3)

TOOLS crop_harvest
O[call] How much barley does Denmark bring in?
C crop_harvest(crop="barley", country="Denmark")
O[call] What has Ghana's cocoa output been over the past 5 years?
C crop_harvest(crop="cocoa", country="Ghana", years_back=5)
O[call] For Vietnam, what are the tonnages of rice and of cassava?
C crop_harvest(crop="rice", country="Vietnam")
C crop_harvest(crop="cassava", country="Vietnam")
O[call] What are the production numbers on lentils?
C crop_harvest(crop="lentils")
O[talk] How far apart should potatoes be planted?
X crop_harvest(crop="potatoes")
O[unknown] What are wheat futures doing in Chicago?
X crop_harvest(crop="wheat", country="Chicago")
O[cannot] Crop this picture to a square.
X crop_harvest(crop="picture")
O[talk] What's the national dress of Bhutan called?
X crop_harvest(country="Bhutan")

TOOLS olympic_medals
O[call] How did Kenya do on the podium in 2008?
C olympic_medals(nation="Kenya", year=2008)
O[call] At the 1994 winter Games, did Norway or Germany take home more?
C olympic_medals(nation="Norway", year=1994, season="winter")
C olympic_medals(nation="Germany", year=1994, season="winter")
O[call] What was Cuba's medal tally?
C olympic_medals(nation="Cuba")
O[call] Give me Hungary's haul from the 1952 Olympics.
C olympic_medals(nation="Hungary", year=1952)
O[talk] Which country lifted the football World Cup in 1998?
X olympic_medals(year=1998)
O[talk] What do the five Olympic rings stand for?
X olympic_medals()
O[unknown] What's the score in the Jamaica netball match?
X olympic_medals(nation="Jamaica")
O[cannot] Enter me for the 2028 city marathon.
X olympic_medals(year=2028)

TOOLS animal_lifespan bird_migration
O[call] To what age does a macaw get in a zoo?
C animal_lifespan(species="macaw", captive=True)
O[call] Where does the cuckoo go for the winter?
C bird_migration(bird="cuckoo")
O[call] How many years does an osprey live, and what route does it fly through Africa?
C animal_lifespan(species="osprey")
C bird_migration(bird="osprey", continent="Africa")
O[call] Does a badger outlive a fox?
C animal_lifespan(species="badger")
C animal_lifespan(species="fox")
O[call] What path does the sandhill crane take across North America?
C bird_migration(bird="sandhill crane", continent="North America")
O[talk] How fast can a cheetah sprint?
X animal_lifespan(species="cheetah")
O[talk] How long does an LED bulb tend to last?
X animal_lifespan(species="LED bulb")
O[unknown] What bird is that singing outside my window?
X bird_migration()
O[cannot] Report a ringed stork that I saw to the bird trust.
X bird_migration(bird="stork")
O[talk] What makes flamingos pink?
X bird_migration(bird="flamingos")
O[cannot] Migrate my contacts to the new phone.
X bird_migration()

TOOLS count_combinations common_divisor past_earthquakes
O[call] How many committees of 4 can be formed out of 13 people?
C count_combinations(items=13, chosen=4)
O[call] With 9 runners, how many ways can the first 3 places fall, order counting?
C count_combinations(items=9, chosen=3, order_matters=True)
O[call] What's the biggest number that goes into 84, 126 and 210?
C common_divisor(numbers=[84, 126, 210])
O[call] What's the HCF of 45 and 75? Likewise 64 and 40? And what is 10 choose 2?
C common_divisor(numbers=[45, 75])
C common_divisor(numbers=[64, 40])
C count_combinations(items=10, chosen=2)
O[call] Which quakes above 6.5 have hit Sumatra in the last 30 years?
C past_earthquakes(region="Sumatra", min_magnitude=6.5, last_years=30)
O[call] Has Crete had many tremors?
C past_earthquakes(region="Crete")
O[talk] What is 17 times 6?
X common_divisor(numbers=[17, 6])
O[unknown] What's the combination to my bike lock?
X count_combinations()
O[talk] What should you do indoors when an earthquake starts?
X past_earthquakes()
O[unknown] On what date will the next big one strike Istanbul?
X past_earthquakes(region="Istanbul")
O[cannot] Donate 25 to the earthquake appeal for Nepal.
X past_earthquakes(region="Nepal")
O[talk] I had 12 apples and gave away 5, so how many have I got?
X count_combinations(items=12, chosen=5)
"""
