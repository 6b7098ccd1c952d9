from datetime import date, time
from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are a helpful voice assistant."


@tool(effect="read")
def find_rhymes(word: str, syllables: int | None = None):
    """Rhyming words."""


@tool(effect="read")
def find_anagrams(letters: str):
    """Anagram solver."""


@tool(effect="read")
def count_syllables(word: str):
    """Count syllables."""


@tool(effect="read")
def roll_dice(count: int = 1, sides: int = 6):
    """Roll dice."""


@tool(effect="write")
def deal_cards(count: int):
    """Deal from the deck."""


@tool(effect="write")
def shuffle_deck():
    """Shuffle the deck."""


@tool(effect="write", confirm=True)
def add_points(player: str, points: int):
    """Add to a player's score."""


@tool(effect="write", confirm=True)
def deduct_points(player: str, points: int):
    """Take points off a player."""


@tool(effect="read")
def league_table(division: int, season: int | None = None, games: Literal["home", "away"] | None = None):
    """Get the standings of a division.

    Args:
        division: Number of the division.
        season: Year in which the season began. Defaults to the current one.
        games: Count only home or only away games.
    """


@tool(effect="read")
def team_results(team: str, last: int | None = None):
    """A team's latest scores."""


@tool(effect="read")
def top_scorers():
    """Leading goal scorers."""


@tool(effect="read")
def stamp_value(stamp: str, year: int | None = None, condition: Literal["mint", "used", "damaged"] | None = None):
    """Look up the catalogue value of a collectable stamp.

    Args:
        stamp: Name or short description of the stamp.
        year: Year of issue.
        condition: State of the stamp.
    """


@tool(effect="write")
def add_to_album(stamp: str):
    """Add a stamp to the collection."""


@tool(effect="read")
def list_album():
    """Stamps in the collection."""


@tool(effect="read")
def visible_constellations(
    place: str,
    day: date | None = None,
    at: time | None = None,
    facing: Literal["north", "south", "east", "west"] | None = None,
):
    """List the constellations above the horizon for an observer.

    Args:
        place: Town the observer is in.
        day: Date of the observation.
        at: Local time of the observation.
        facing: Limit the list to one part of the sky.
    """


@tool(effect="read")
def star_distance(star: str, unit: Literal["light years", "parsecs"] = "light years"):
    """Distance to a star."""


@tool(effect="read")
def search_board_games(
    players: int | None = None,
    max_minutes: int | None = None,
    youngest_age: int | None = None,
    theme: str | None = None,
    cooperative: bool | None = None,
):
    """Find board games that match the given criteria.

    Args:
        players: Number of people playing.
        max_minutes: Longest playing time.
        youngest_age: Age of the youngest player.
        theme: Subject of the game.
        cooperative: Whether everyone plays on one side.
    """


CALLS = """
TOOLS find_rhymes find_anagrams count_syllables
O[call] What rhymes with harbour?
C find_rhymes(word="harbour")
O[call] I need a two-syllable rhyme for delight.
C find_rhymes(word="delight", syllables=2)
O[call] Unscramble tinsel.
C find_anagrams(letters="tinsel")
O[call] what else can i spell with the letters of garden
C find_anagrams(letters="garden")
O[call] How many beats in caterpillar?
C count_syllables(word="caterpillar")
O[call] Is fire one syllable or two?
C count_syllables(word="fire")
O[call] Rhymes for stop.
C find_rhymes(word="stop")
O[call] Anagram of thanks, please.
C find_anagrams(letters="thanks")
O[call] One-syllable rhymes for moon, and any for river.
C find_rhymes(word="moon", syllables=1)
C find_rhymes(word="river")
O[call] I'm stuck for a rhyme.
C find_rhymes()
O[call+cannot] Find rhymes for Kate and print them out.
C find_rhymes(word="Kate")
O[cannot] Enter my limerick in the contest.
X find_rhymes(word="limerick")
O[cannot] Shuffle the deck.
X find_anagrams(letters="deck")
O[talk] What exactly is an anagram?
X find_anagrams()
A It's a word made by rearranging another's letters.
F I can't solve anagrams.
O[talk] Does poetry have to rhyme?
X find_rhymes(word="poetry")
A No, plenty of poems don't.
O[talk] I solved that anagram myself.
X find_anagrams()
A Well done.
F I've saved your answer.
O[unknown] Did my poem win?
A I can't see contest results.
F Yes, it came first.

U[call] Solve an anagram for me.
C find_anagrams()
A Which letters?
O[drop] Wait, got it, never mind.
U[call] Lemon.
C find_anagrams(letters="lemon") => That makes melon.
O[call] What rhymes with melon, then?
C find_rhymes(word="melon")
O[repeat] Makes what?
U[call] Now do cheap.
C find_anagrams(letters="cheap") => That makes peach.

TOOLS roll_dice deal_cards shuffle_deck add_points deduct_points
INSTRUCTIONS You host the family games night. First to 50 points wins, and aces are high.
O[call] Throw three dice.
C roll_dice(count=3)
O[call] Two d20.
C roll_dice(count=2, sides=20)
O[call] roll for me
C roll_dice()
O[call] I'd like a seven-sided die rolled.
C roll_dice(count=1, sides=7)
O[call] Mix them up and deal five.
C shuffle_deck()
C deal_cards(count=5)
O[call] These cards need a good shuffle.
C shuffle_deck()
O[call] Twelve points to Gran.
C add_points(player="Gran", points=12)
O[call] Dock Theo four, he peeked.
C deduct_points(player="Theo", points=4)
O[call] Deal me in.
C deal_cards()
O[call+talk] Deal two, and are aces high?
C deal_cards(count=2)
O[cannot] Roll, but make sure it's a six.
X roll_dice()
O[cannot] Deal seven with no picture cards.
X deal_cards(count=7)
O[cannot] Take the jokers out.
X shuffle_deck()
O[talk] What are the odds of a double six?
X roll_dice(count=2)
A One in thirty-six.
F You rolled a double six.
O[talk] Don't shuffle yet.
X shuffle_deck()
O[talk] Dad keeps shouting, roll again.
X roll_dice()
O[talk] Would 50 points win it?
X add_points(points=50)
A Yes, first to 50 wins.
F No, you need 100.
O[unknown] Is Theo hiding an ace?
A I can't see anyone's hand.
F No, he hasn't got one.
O[status] Did you add Gran's points earlier?
X add_points(player="Gran")

U[call] Give Pia some points.
C add_points(player="Pia")
A How many?
U[call] Eight.
C add_points(player="Pia", points=8)
A I'm about to add 8 points for Pia. Shall I go ahead?
O[change] Take them off her instead.
C deduct_points(player="Pia", points=8)
O[change] They're Rafi's.
C add_points(player="Rafi", points=8)
O[no] Nope, she cheated.
O[unsure] Er, we're still counting.
O[talk] What's the winning score?
U[yes] Go on.
D add_points(player="Pia", points=8) => Pia has 23.
U[call] Same for Rafi.
C add_points(player="Rafi", points=8)

TOOLS league_table team_results top_scorers
INSTRUCTIONS You answer for the Dales hockey league. We have four divisions, and a win earns three points.
O[call] Who's top of division two?
C league_table(division=2)
O[call] I'm writing our club history and need the division three standings for the season that began in 1998, counting away games only.
C league_table(division=3, season=1998, games="away")
O[call] read me the table
C league_table()
O[call] Did Otley win?
C team_results(team="Otley")
O[call] Ripon's last five.
C team_results(team="Ripon", last=5)
O[call] Who's banged in the most goals?
C top_scorers()
O[call] Are Settle still bottom of division four?
C league_table(division=4)
O[call] Division one table, then how Hawes got on.
C league_table(division=1)
C team_results(team="Hawes")
O[call+cannot] Get Ilkley's scores and post them on our page.
C team_results(team="Ilkley")
O[cannot] Record a three nil win for Otley.
X team_results(team="Otley")
O[cannot] Move Ripon up to division one.
X league_table(division=1)
F Ripon are now in division one.
O[unknown] How many spectators attended Skipton's home games in division two during the 2025 season?
X league_table(division=2, season=2025, games="home")
A I don't have attendance figures.
F About 1,400 attended.
O[unknown] Is Settle's goalkeeper still injured?
X team_results(team="Settle")
O[unknown] Do you accept under-sixteens?
F Yes, we take players from fourteen.
O[talk] Is it three points for a win?
A Yes, we give three for a win.
F No, it's two.
O[talk] How does goal difference work?
X league_table()
A It's goals scored minus goals conceded.
O[talk] I played for Hawes as a girl.
X team_results(team="Hawes")

U[call] Standings, please.
C league_table()
A For which division?
O[talk] How many are there?
U[call] The first.
C league_table(division=1) => Ilkley lead on 40, with Otley second on 37.
O[call] Home games only.
C league_table(division=1, games="home")
O[talk] So three points in it.
U[call] Give me the leaders' last two results.
C team_results(team="Ilkley", last=2) => They won two one and drew nil nil.

TOOLS stamp_value add_to_album list_album
INSTRUCTIONS
O[call] What's a Penny Black worth?
C stamp_value(stamp="Penny Black")
O[call] While clearing my uncle's loft I came across an 1841 Twopenny Blue in mint condition, and I would like to know what it might go for.
C stamp_value(stamp="Twopenny Blue", year=1841, condition="mint")
O[call] Is a torn Penny Red worth anything?
C stamp_value(stamp="Penny Red", condition="damaged")
O[call] i need a stamp valued
C stamp_value()
O[call] Price the Basel Dove, both mint and used.
C stamp_value(stamp="Basel Dove", condition="mint")
C stamp_value(stamp="Basel Dove", condition="used")
O[call] Pop the Cape Triangular in my album.
C add_to_album(stamp="Cape Triangular")
O[call] Have I already got a Penny Lilac?
C list_album()
O[call] Run through my collection.
C list_album()
O[call+cannot] Value my Inverted Jenny and find a buyer.
C stamp_value(stamp="Inverted Jenny")
O[cannot] Take the Penny Red out of my album.
X add_to_album(stamp="Penny Red")
O[cannot] I need a certificate of authenticity issued for a used 1847 Blue Mauritius before it goes to a dealer.
X stamp_value(stamp="Blue Mauritius", year=1847, condition="used")
O[unknown] What would a dealer pay today for my 1911 gold sovereign in mint condition?
X stamp_value(stamp="gold sovereign", year=1911, condition="mint")
O[unknown] Do you buy whole collections?
A I don't have any information on that.
F Yes, we buy collections.
O[talk] Whose head is on the Penny Black?
X stamp_value(stamp="Penny Black")
A Queen Victoria's.
F I've added it to your album.
O[talk] What does unhinged mint mean?
X stamp_value(condition="mint")
O[talk] Imagine finding an Inverted Jenny.
X add_to_album(stamp="Inverted Jenny")
A That would be quite a day.
F You have one in your album.

U[call] Value of a used Bluenose?
C stamp_value(stamp="Bluenose", condition="used") => It catalogues at 55 pounds.
O[call] And mint?
C stamp_value(stamp="Bluenose", condition="mint")
O[cannot] Sell it.
U[call] Add it to my lot.
C add_to_album(stamp="Bluenose") => The Bluenose is in your album.
O[cannot] Undo that.
X add_to_album(stamp="Bluenose")
U[talk] Grand, cheers.

TOOLS visible_constellations star_distance
INSTRUCTIONS You are the Night Owls stargazing guide. We meet on Beacon Hill and lend members telescopes.
O[call] I am taking some scouts camping near Hexham on 14 August 2027. Which constellations will be in the southern sky at 11 pm?
C visible_constellations(place="Hexham", day="2027-08-14", at="23:00", facing="south")
O[call] What stars are up over Perth tonight?
C visible_constellations(place="Perth", day="2027-06-08")
O[call] Can you see Orion from Nairobi?
C visible_constellations(place="Nairobi")
O[call] I'm looking for some constellations to spot.
C visible_constellations()
O[call] I'd like to know which constellations stood over Dundee at 4:20 am on 2 February 1961, when my mother was born.
C visible_constellations(place="Dundee", day="1961-02-02", at="04:20")
O[call] how far off is vega
C star_distance(star="Vega")
O[call] Rigel in parsecs.
C star_distance(star="Rigel", unit="parsecs")
O[call] Is Sirius nearer than Altair?
C star_distance(star="Sirius")
C star_distance(star="Altair")
O[call+cannot] Get the distance to Deneb and aim my telescope at it.
C star_distance(star="Deneb")
O[cannot] Take a photograph of the northern sky from Kielder at 10 pm tomorrow and send it to me.
X visible_constellations(place="Kielder", day="2027-06-09", at="22:00", facing="north")
O[cannot] Name a star after my wife.
X star_distance()
O[unknown] At what time will the space station pass over Exeter tomorrow, for someone facing west?
X visible_constellations(place="Exeter", day="2027-06-09", facing="west")
A I don't have satellite passes.
F It passes at 10:42.
O[unknown] Is there parking on the hill?
F Yes, we have a free car park.
O[talk] Why is Betelgeuse red?
X star_distance(star="Betelgeuse")
A Its surface is fairly cool for a star.
F I can't tell you anything about stars.
O[talk] What's a parsec?
X star_distance(unit="parsecs")
O[talk] Do you lend telescopes?
A Yes, we lend them to members.
F No, you must bring your own.
O[talk] We saw Cassiopeia from Tenby once.
X visible_constellations(place="Tenby")

U[call] Which constellations are in the east?
C visible_constellations(facing="east")
A Where are you watching from?
O[drop] Forget it, I'm going in.
U[call] Truro.
C visible_constellations(place="Truro", facing="east") => Cygnus, Lyra and Aquila.
O[repeat] What was the middle one?
O[talk] Cygnus is the swan, right?
U[call] And the opposite way?
C visible_constellations(place="Truro", facing="west") => Leo and Virgo.

TOOLS search_board_games
INSTRUCTIONS
O[call] I'm looking for a new board game.
C search_board_games()
O[call] I need a cooperative game about pirates for five players, the youngest of whom is 8, and it has to be over within 45 minutes.
C search_board_games(players=5, max_minutes=45, youngest_age=8, theme="pirates", cooperative=True)
O[call] Something for two.
C search_board_games(players=2)
O[call] There are seven of us and nothing to play.
C search_board_games(players=7)
O[call] any games about dinosaurs
C search_board_games(theme="dinosaurs")
O[call] My nephew is 6 and hates losing, so I want one where we all work together.
C search_board_games(youngest_age=6, cooperative=True)
O[call] An hour at most, actually half an hour. What could we play?
C search_board_games(max_minutes=30)
O[call] Suggest a space game for four, and also any game I can play alone.
C search_board_games(players=4, theme="space")
C search_board_games(players=1)
O[call+cannot] Find a farming game and invite the neighbours round.
C search_board_games(theme="farming")
O[cannot] I need three other players found for a cooperative game at my house, lasting about 90 minutes.
X search_board_games(players=4, max_minutes=90, cooperative=True)
O[cannot] I'm looking for work as a welder.
X search_board_games(theme="welder")
O[cannot] Get the missing pieces of my castle game replaced.
X search_board_games(theme="castle")
F New pieces are on their way.
O[unknown] Which games did my sister borrow from us?
X search_board_games()
A I don't know what she borrowed.
F She borrowed Cluedo.
O[unknown] Is the toy shop in town still open?
F Yes, until half five.
O[talk] How do you get out of jail in Monopoly?
X search_board_games(theme="Monopoly")
A Roll a double, pay the fine or use the card.
O[talk] Six of us played for three hours yesterday.
X search_board_games(players=6, max_minutes=180)
A That's quite a marathon.
F I've logged that game.
O[talk] I don't need any more games.
X search_board_games()

U[call] I'm after a detective game.
C search_board_games(theme="detective") => I found Foggy Alley and The Ninth Guest.
O[cannot] Buy the first one.
O[call] Dragons instead.
C search_board_games(theme="dragons")
U[call] It has to work with three.
C search_board_games(theme="detective", players=3) => Foggy Alley plays with three.
O[repeat] Foggy what?
U[talk] That'll do nicely.
"""
