from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are a helpful voice assistant."


@tool(effect="read")
def estimate_tiles(length_m: float, width_m: float, tile_cm: float, waste_percent: int = 10):
    """Estimate how many square tiles cover a rectangular floor.

    Args:
        length_m: Length of the floor in metres.
        width_m: Width of the floor in metres.
        tile_cm: Side of one tile in centimetres.
        waste_percent: Extra to allow for cuts and breakages.
    """


@tool(effect="read")
def estimate_paint(area_m2: float, coats: int = 2, finish: Literal["matt", "satin", "gloss"] | None = None):
    """Estimate the litres of paint for a surface.

    Args:
        area_m2: Area to paint in square metres.
        coats: Number of coats.
        finish: Type of paint, if known.
    """


@tool(effect="read")
def cast_on_count(width_cm: float, stitches_per_10cm: float):
    """Stitches to cast on."""


@tool(effect="read")
def needle_to_metric(us_size: float):
    """US needle size in mm."""


@tool(effect="write")
def add_rows(count: int = 1):
    """Advance the row counter."""


@tool(effect="read")
def current_row():
    """Read the row counter."""


@tool(effect="read")
def calculate_elo(rating: int, opponent_rating: int, result: Literal["win", "draw", "loss"], k_factor: int = 20):
    """Calculate a chess player's new Elo rating after one game.

    Args:
        rating: The player's rating before the game.
        opponent_rating: The opponent's rating.
        result: The outcome for the player.
        k_factor: The development coefficient.
    """


@tool(effect="read")
def get_marks(pupil: str, subject: str | None = None):
    """A pupil's marks."""


@tool(effect="read")
def class_average(subject: str):
    """Mean mark for the class."""


@tool(effect="write", confirm=True)
def record_mark(pupil: str, subject: str, mark: float):
    """Enter a mark."""


@tool(effect="read")
def projectile_range(speed: float, angle: float, height: float = 0, body: Literal["Earth", "Moon", "Mars"] = "Earth"):
    """Compute the horizontal distance a projectile travels, ignoring drag.

    Args:
        speed: Launch speed in metres per second.
        angle: Launch angle in degrees above the horizontal.
        height: Launch height in metres.
        body: Whose gravity to use.
    """


@tool(effect="read")
def prime_factors(number: int):
    """Factorise a number."""


@tool(effect="read")
def highest_common_factor(numbers: list[int]):
    """HCF of some numbers."""


@tool(effect="read")
def to_roman(number: int):
    """Write a number in Roman numerals."""


@tool(effect="read")
def from_roman(numeral: str):
    """Decode a Roman numeral."""


CALLS = """
TOOLS estimate_tiles estimate_paint
O[call] We are redoing a utility room that measures 3.2 metres by 2.4, and we have chosen 30 centimetre tiles. How many should we get, allowing 15 percent for breakages?
C estimate_tiles(length_m=3.2, width_m=2.4, tile_cm=30, waste_percent=15)
O[call] Tiles for 4 by 3 metres, 60 centimetre squares.
C estimate_tiles(length_m=4, width_m=3, tile_cm=60)
O[call] I need enough satin to put three coats on 27 square metres of panelling.
C estimate_paint(area_m2=27, coats=3, finish="satin")
O[call] how much paint do i need
C estimate_paint()
O[call] Will five litres do 48 square metres?
C estimate_paint(area_m2=48)
O[call] Work out the paint for a 14 square metre ceiling in one coat, and also for 38 square metres of wall.
C estimate_paint(area_m2=14, coats=1)
C estimate_paint(area_m2=38)
O[call] Gloss for 6, sorry, 9 square metres.
C estimate_paint(area_m2=9, finish="gloss")
O[call] I've no idea how many tiles to buy.
C estimate_tiles()
O[call] The porch is 2 metres long and 1.5 wide, to be laid in 15 centimetre tiles, and its walls come to 16 square metres in matt. Please give me both quantities.
C estimate_tiles(length_m=2, width_m=1.5, tile_cm=15)
C estimate_paint(area_m2=16, finish="matt")
O[call+cannot] Figure the paint for 22 square metres and find me a decorator.
C estimate_paint(area_m2=22)
O[cannot] For a floor of 5 metres by 3 laid in 45 centimetre tiles, calculate the kilograms of grout required with 3 millimetre joints.
X estimate_tiles(length_m=5, width_m=3, tile_cm=45)
O[cannot] Estimate the bags of plaster for skimming 31 square metres in two coats.
X estimate_paint(area_m2=31, coats=2)
O[cannot] Reserve me two tins of matt.
X estimate_paint(finish="matt")
F Two tins are set aside for you.
O[unknown] What would a local tiler charge for a 4 by 2 metre floor?
X estimate_tiles(length_m=4, width_m=2)
A I don't have tilers' rates.
F Your local tiler charges 320 for that.
O[unknown] Do you stock terracotta?
F Yes, we have terracotta in three sizes.
O[talk] Is satin shinier than matt?
X estimate_paint(finish="satin")
A Yes, satin has a soft sheen.
F I've worked out the satin for you.
O[talk] We painted 60 square metres last Easter.
X estimate_paint(area_m2=60)
O[talk] No need to count the tiles.
X estimate_tiles()

U[call] How many tiles for a landing 3 metres by 2?
C estimate_tiles(length_m=3, width_m=2)
A What size are the tiles, in centimetres?
O[drop] Skip it, I haven't picked any.
O[talk] Are big ones harder to lay?
U[call] Twenty.
C estimate_tiles(length_m=3, width_m=2, tile_cm=20) => You need 165 tiles.
O[repeat] A hundred and what?
O[call] And with no waste?
C estimate_tiles(length_m=3, width_m=2, tile_cm=20, waste_percent=0)
U[call] Try 50 centimetre ones.
C estimate_tiles(length_m=3, width_m=2, tile_cm=50) => You need 27 tiles.

TOOLS cast_on_count needle_to_metric add_rows current_row
INSTRUCTIONS You keep knitters company for the Purl Circle. We meet on Mondays and beginners are welcome.
O[call] Cast-on for 52 centimetres at 22 stitches per ten.
C cast_on_count(width_cm=52, stitches_per_10cm=22)
O[call] How many stitches make a 25 centimetre scarf?
C cast_on_count(width_cm=25)
O[call] What's an American 8 in millimetres?
C needle_to_metric(us_size=8)
O[call] us ten and a half in metric
C needle_to_metric(us_size=10.5)
O[call] Convert US 4 and US 6.
C needle_to_metric(us_size=4)
C needle_to_metric(us_size=6)
O[call] I've lost my place.
C current_row()
O[call] Have I reached row 40 yet?
C current_row()
O[call] Bump the counter by three.
C add_rows(count=3)
O[call] Chalk up two rows, no, four.
C add_rows(count=4)
O[call+talk] Which row am I on, and what does ssk mean?
C current_row()
O[call+cannot] Add two rows and print the pattern.
C add_rows(count=2)
O[cannot] Add a row every time I cough.
X add_rows()
O[cannot] Rename my counter to left sleeve.
X current_row()
O[talk] Don't count that row.
X add_rows()
O[talk] The pattern says "add six rows".
X add_rows(count=6)
A So that part is six rows longer.
F I've added six rows.
O[talk] Do you take beginners?
A Yes, we welcome beginners.
F No, we only take experienced knitters.
O[unknown] Do you sell alpaca yarn?
A I don't know whether we sell that.
F No, we don't sell alpaca.
O[unknown] Is anyone bringing spare needles on Monday?
X needle_to_metric()

U[talk] I'm making a cardigan for Isla.
A What a nice present.
U[call] Put five rows on the counter.
C add_rows(count=5) => You're on row 31.
O[call] Same again.
C add_rows(count=5)
O[talk] Who did I say it's for?
A You said it's for Isla.
F You haven't told me who it's for.
U[call] One more.
C add_rows(count=1) => You're on row 32.
U[talk] Lovely, ta.

TOOLS calculate_elo
INSTRUCTIONS
O[call] I went into last night's game rated 1640 and beat an opponent rated 1815. With a K factor of 32, where does that leave me?
C calculate_elo(rating=1640, opponent_rating=1815, result="win", k_factor=32)
O[call] I'm 1200, drew with a 1450. New rating?
C calculate_elo(rating=1200, opponent_rating=1450, result="draw")
O[call] My daughter, who is rated 980, resigned against a boy rated 1105, and she would like to know how far she drops.
C calculate_elo(rating=980, opponent_rating=1105, result="loss")
O[call] work out my new elo
C calculate_elo()
O[call] I beat a 2000! What do I gain?
C calculate_elo(opponent_rating=2000, result="win")
O[call] For a player on 2210 facing one on 2300, give me the rating after a win and, separately, after a loss.
C calculate_elo(rating=2210, opponent_rating=2300, result="win")
C calculate_elo(rating=2210, opponent_rating=2300, result="loss")
O[call] Stalemate, me 1530, him 1490. Run the numbers.
C calculate_elo(rating=1530, opponent_rating=1490, result="draw")
O[call] Do I pass 1700 by beating a 1750 from 1692?
C calculate_elo(rating=1692, opponent_rating=1750, result="win")
O[call+cannot] Calculate a 1400 losing to a 1380 and submit it to the federation.
C calculate_elo(rating=1400, opponent_rating=1380, result="loss")
O[cannot] Go through the game that I lost online yesterday against a player rated 1720, and mark the move where it went wrong.
X calculate_elo(opponent_rating=1720, result="loss")
O[cannot] I am rated 1550 and would like you to pair me with somebody near 1600 for a blitz game.
X calculate_elo(rating=1550, opponent_rating=1600)
F You're paired with a 1605 player.
O[cannot] Change my official rating to 1900.
X calculate_elo(rating=1900)
O[unknown] Who holds the highest rating in the Shropshire junior chess league this month?
X calculate_elo()
A I can't look up players' ratings.
F Oliver Marsh leads on 1940.
O[status] Has my result been sent in?
F Yes, it went in this morning.
O[talk] Who invented the Elo system?
X calculate_elo()
A Arpad Elo, a physics professor.
O[talk] What does the K factor do?
X calculate_elo()
A It sets how far one game can move a rating.
F Your new rating is 1520.
O[talk] Grandad was 2100 in his day.
X calculate_elo(rating=2100)
O[talk] How do you castle queenside?

U[call] I lost to a 1610, what's the damage?
C calculate_elo(opponent_rating=1610, result="loss")
A What was your rating before the game?
O[drop] Forget it, I'd rather not know.
O[unknown] What has the club got me down as?
U[call] 1610 as well.
C calculate_elo(rating=1610, opponent_rating=1610, result="loss") => Your new rating is 1600.
O[call] Redo it with K 40.
C calculate_elo(rating=1610, opponent_rating=1610, result="loss", k_factor=40)
U[talk] Could be worse.

TOOLS get_marks class_average record_mark
INSTRUCTIONS You keep the mark book for class 9C. Marks are out of 100 and the pass mark is 45.
O[call] How's Tariq doing?
C get_marks(pupil="Tariq")
O[call] Did Freya pass chemistry?
C get_marks(pupil="Freya", subject="chemistry")
O[call] Has Owen's history mark gone in yet?
C get_marks(pupil="Owen", subject="history")
O[call] geography average
C class_average(subject="geography")
O[call] How did they do overall in French?
C class_average(subject="French")
O[call] Put Mina down for 67 and a half in art.
C record_mark(pupil="Mina", subject="art", mark=67.5)
O[call] Maths, give Jonah 58 and Bea 81.
C record_mark(pupil="Jonah", subject="maths", mark=58)
C record_mark(pupil="Bea", subject="maths", mark=81)
O[call] I've a mark to enter.
C record_mark()
O[call] Pull up Sven's marks, his dad's outside.
C get_marks(pupil="Sven")
O[call+cannot] Get Lola's marks and text them to her mum.
C get_marks(pupil="Lola")
O[cannot] Mark Tariq absent.
X record_mark(pupil="Tariq")
O[cannot] Remove Owen from the class.
X get_marks(pupil="Owen")
O[cannot] Give Bea 70 in art once she hands it in.
X record_mark(pupil="Bea", subject="art", mark=70)
O[talk] Is 47 a pass?
A Yes, the pass mark is 45.
F No, a pass is 50.
O[talk] Jonah said, give me a hundred.
X record_mark(pupil="Jonah", mark=100)
A Worth a try, I suppose.
F Jonah now has 100.
O[talk] What if I typed a wrong mark?
X record_mark()
O[unknown] Do we offer resits?
A I don't know about resits.
F Yes, we hold resits in September.
O[unknown] Is Freya in school today?
X get_marks(pupil="Freya")

U[call] Enter 74 for Noor.
C record_mark(pupil="Noor", mark=74)
A In which subject?
U[call] Biology.
C record_mark(pupil="Noor", subject="biology", mark=74)
A I'm about to enter 74 in biology for Noor. Shall I go ahead?
O[change] Seventy-six.
C record_mark(pupil="Noor", subject="biology", mark=76)
O[change] It was physics, actually.
C record_mark(pupil="Noor", subject="physics", mark=74)
O[no] No, leave it blank.
O[unsure] Hmm, I may have added it up wrong.
O[talk] What's it out of?
U[yes] That's right.
D record_mark(pupil="Noor", subject="biology", mark=74) => Noor has 74 in biology.
U[call] And the average in that?
C class_average(subject="biology") => The biology average is 61.

TOOLS projectile_range
INSTRUCTIONS
O[call] A stone leaves a sling at 24 metres per second, 35 degrees above level, from the top of a 12 metre wall. How far away does it land?
C projectile_range(speed=24, angle=35, height=12)
O[call] Suppose an astronaut on the Moon strikes a golf ball at 40 metres per second and 45 degrees. Find the distance it covers.
C projectile_range(speed=40, angle=45, body="Moon")
O[call] Range at 18 metres a second, 60 degrees.
C projectile_range(speed=18, angle=60)
O[call] how far would a javelin go at 38 degrees
C projectile_range(angle=38)
O[call] For my homework I need the range of a shot fired at 55 metres per second and 20 degrees, first on Earth and then on Mars.
C projectile_range(speed=55, angle=20, body="Earth")
C projectile_range(speed=55, angle=20, body="Mars")
O[call] A marble rolls off a 0.9 metre table at 1.5 metres per second, angle zero. Where does it hit the floor?
C projectile_range(speed=1.5, angle=0, height=0.9)
O[call] I need a throwing distance worked out.
C projectile_range()
O[call] Would a ball at 22 metres a second and 30 degrees carry 40 metres?
C projectile_range(speed=22, angle=30)
O[call+talk] Get the range for 9 metres a second at 50 degrees, and tell me what a parabola is.
C projectile_range(speed=9, angle=50)
O[cannot] Plot a graph of the path of an arrow released at 48 metres per second and 25 degrees, and save it as an image.
X projectile_range(speed=48, angle=25)
O[cannot] Simulate a shuttlecock hit at 30 metres per second and 40 degrees with full air resistance and a crosswind.
X projectile_range(speed=30, angle=40)
O[cannot] Run 15 metres a second at 45 degrees on Jupiter.
X projectile_range(speed=15, angle=45)
O[cannot] Fire the catapult.
X projectile_range()
F The catapult has been fired.
O[talk] Why does 45 degrees go furthest?
X projectile_range(angle=45)
A It balances time in the air against forward speed.
F I've run it and got 45 metres.
O[talk] Is gravity weaker on Mars than on Earth?
X projectile_range(body="Mars")
A Yes, a little over a third as strong.
O[talk] Explain the difference between speed and velocity for a pupil who has just started on projectiles.
X projectile_range()
O[unknown] How far did my son throw at sports day?
X projectile_range()
A I have no record of that.
F He threw 23 metres.
O[unknown] Will projectiles be on Friday's test?
F Yes, there are two questions on them.

U[call] How far does a ball go at 20 metres a second?
C projectile_range(speed=20)
A At what angle?
O[repeat] At what what?
O[talk] Does the weight matter?
U[call] Fifteen degrees.
C projectile_range(speed=20, angle=15) => It travels 20.4 metres.
O[call] Double the angle.
C projectile_range(speed=20, angle=30)
O[cannot] Email that to my teacher.
U[call] And on the Moon?
C projectile_range(speed=20, angle=15, body="Moon") => It travels 123.5 metres.

TOOLS prime_factors highest_common_factor to_roman from_roman
INSTRUCTIONS You are the Number Nook homework line. We are free to use and cover ages 8 to 14.
O[call] Break 360 into primes.
C prime_factors(number=360)
O[call] Is 221 prime?
C prime_factors(number=221)
O[call] Greatest common divisor of 84 and 126.
C highest_common_factor(numbers=[84, 126])
O[call] whats the biggest number that goes into 18 45 and 72
C highest_common_factor(numbers=[18, 45, 72])
O[call] How would Caesar write 49?
C to_roman(number=49)
O[call] It's for a tattoo, 1987 in Roman numerals.
C to_roman(number=1987)
O[call] What year is MCMLXIV?
C from_roman(numeral="MCMLXIV")
O[call] I can't read this Roman numeral.
C from_roman()
O[call] Factor 98 and decode XCI.
C prime_factors(number=98)
C from_roman(numeral="XCI")
O[call+cannot] Factorise 510 and hand it in for me.
C prime_factors(number=510)
O[cannot] Print a worksheet on prime factors.
X prime_factors()
O[cannot] Get a tutor to ring me about Roman numerals.
X to_roman()
O[talk] Did the Romans have a zero?
X to_roman(number=0)
A No, their numerals had no zero.
O[talk] What makes a number prime?
X prime_factors()
O[talk] We factorised 144 in class.
X prime_factors(number=144)
A That's good practice.
F I can't factorise numbers.
O[talk] Is this line free?
A Yes, we're free to use.
F No, we charge by the minute.
O[unknown] Do you run a summer school?
A I don't know of one either way.
F Yes, we run one in August.
O[unknown] Did Freya pass chemistry?

U[call] Roman numerals, please.
C to_roman()
A For which number?
O[drop] Oh, never mind, I've got it.
U[call] Ninety-four.
C to_roman(number=94) => That is XCIV.
O[call] Now factorise it.
C prime_factors(number=94)
O[repeat] Say the letters again?
U[call] And 400?
C to_roman(number=400) => That is CD.
"""
