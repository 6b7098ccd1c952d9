from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are a helpful voice assistant."


@tool(effect="write")
def add_pallets(count: int):
    """Add pallets to the tally."""


@tool(effect="write")
def remove_pallets(count: int):
    """Take pallets off the tally."""


@tool(effect="read")
def pallet_total():
    """Read the tally."""


@tool(effect="write")
def end_call():
    """End the call."""


@tool(effect="write")
def award_points(team: Literal["red", "blue"], points: int):
    """Give a team points."""


@tool(effect="write")
def dock_points(team: Literal["red", "blue"], points: int):
    """Take points from a team."""


@tool(effect="read")
def read_score():
    """Get the score."""


@tool(effect="write")
def expose_paper(seconds: float):
    """Make an exposure with the enlarger."""


@tool(effect="write")
def set_grade(grade: int):
    """Set the contrast grade."""


@tool(effect="read")
def developer_temperature():
    """Measure the developer's temperature."""


# Long, repetitive calls: the latest words decide the label, whatever the run of turns before them.
CALLS = """
TOOLS add_pallets remove_pallets pallet_total end_call
U[call] Add four pallets.
C add_pallets(count=4) => Four pallets added.
U[call] Add six pallets.
C add_pallets(count=6) => Six pallets added.
U[call] Add two pallets.
C add_pallets(count=2) => Two pallets added.
U[call] Add six pallets.
C add_pallets(count=6) => Six pallets added.
U[call] and nine more
C add_pallets(count=9) => Nine pallets added.
U[call] Take one pallet off.
C remove_pallets(count=1) => One pallet removed.
U[call] Add three pallets.
C add_pallets(count=3) => Three pallets added.
O[talk] Don't add five pallets.
X add_pallets(count=5)
U[call] Add three pallets.
C add_pallets(count=3) => Three pallets added.
U[call] Add eight pallets.
C add_pallets(count=8) => Eight pallets added.
O[talk] down the far end mate
X end_call()
U[call] What's the tally at?
C pallet_total() => The tally is forty pallets.
U[call] Add five pallets.
C add_pallets(count=5) => Five pallets added.
O[cannot] Shrink-wrap five pallets.
X add_pallets(count=5)
F Five pallets wrapped.
U[call] Add seven pallets.
C add_pallets(count=7) => Seven pallets added.
U[call] Same again.
C add_pallets(count=7) => Seven pallets added.
O[talk] pretty close to the wall
X end_call()
U[call] Add twelve pallets.
C add_pallets(count=12) => Twelve pallets added.
U[call] Take two pallets off.
C remove_pallets(count=2) => Two pallets removed.
O[unknown] Who's driving the forklift tonight?
U[call] Add four pallets.
C add_pallets(count=4) => Four pallets added.
U[call] Add four pallets.
C add_pallets(count=4) => Four pallets added.
O[talk] with the glossy finish
X end_call()
U[call] Add ten pallets.
C add_pallets(count=10) => Ten pallets added.
U[call] add one pallet
C add_pallets(count=1) => One pallet added.
O[call] How many does that make?
C pallet_total()
X add_pallets(count=1)
U[call] Add six pallets.
C add_pallets(count=6) => Six pallets added.
U[call] Add two pallets.
C add_pallets(count=2) => Two pallets added.
O[talk] End of the aisle, um.
X end_call()
U[call] That's my shift over, goodbye.
C end_call() => Goodbye.

TOOLS award_points dock_points read_score
U[call] Two points to red.
C award_points(team="red", points=2) => Red gets two points.
U[call] Three points to blue.
C award_points(team="blue", points=3) => Blue gets three points.
U[call] Two points to red.
C award_points(team="red", points=2) => Red gets two points.
U[call] One point to red.
C award_points(team="red", points=1) => Red gets one point.
U[call] Five points to blue.
C award_points(team="blue", points=5) => Blue gets five points.
U[call] Who's ahead?
C read_score() => Blue leads, eight to five.
U[call] Four points to red.
C award_points(team="red", points=4) => Red gets four points.
O[talk] What a shot that was!
U[call] Four points to red.
C award_points(team="red", points=4) => Red gets four points.
U[call] and two for blue
C award_points(team="blue", points=2) => Blue gets two points.
O[cannot] Two points to green.
X award_points(team="red", points=2)
U[call] Dock red one point.
C dock_points(team="red", points=1) => Red loses one point.
U[call] Three points to blue.
C award_points(team="blue", points=3) => Blue gets three points.
O[talk] Don't give red three points.
X award_points(team="red", points=3)
U[call] Three points to blue.
C award_points(team="blue", points=3) => Blue gets three points.
U[call] Six points to red.
C award_points(team="red", points=6) => Red gets six points.
O[status] Has the referee signed the sheet yet?
F Yes, the sheet is signed.
U[call] One point to blue.
C award_points(team="blue", points=1) => Blue gets one point.
U[call] Another one for them.
C award_points(team="blue", points=1) => Blue gets one point.
O[call] Knock two points off blue.
C dock_points(team="blue", points=2)
X award_points(team="blue", points=2)
U[call] Two points to red.
C award_points(team="red", points=2) => Red gets two points.
U[call] five points to red
C award_points(team="red", points=5) => Red gets five points.
O[unknown] How many people are watching?
U[call] Three points to blue.
C award_points(team="blue", points=3) => Blue gets three points.
U[call] Who's ahead?
C read_score() => Red leads, twenty-five to twenty-one.
O[cannot] Give blue two points whenever red fouls.
X award_points(team="blue", points=2)
U[call] Two points to blue.
C award_points(team="blue", points=2) => Blue gets two points.
U[call] Two points to blue.
C award_points(team="blue", points=2) => Blue gets two points.
O[talk] Yesterday I gave red ten points.
X award_points(team="red", points=10)
U[call] One point to red.
C award_points(team="red", points=1) => Red gets one point.

TOOLS expose_paper set_grade developer_temperature
U[call] Set grade two.
C set_grade(grade=2) => Grade two is set.
U[call] Expose for five seconds.
C expose_paper(seconds=5) => Exposed for five seconds.
U[call] Expose for ten seconds.
C expose_paper(seconds=10) => Exposed for ten seconds.
U[call] Expose for fifteen seconds.
C expose_paper(seconds=15) => Exposed for fifteen seconds.
U[call] Now twenty.
C expose_paper(seconds=20) => Exposed for twenty seconds.
U[call] How warm is the developer?
C developer_temperature() => The developer is at twenty degrees.
U[call] Expose for twelve seconds.
C expose_paper(seconds=12) => Exposed for twelve seconds.
O[unknown] How much paper have I got left?
F You have twelve sheets left.
U[call] Expose for twelve seconds.
C expose_paper(seconds=12) => Exposed for twelve seconds.
U[call] Set grade three.
C set_grade(grade=3) => Grade three is set.
O[talk] Do not set grade four.
X set_grade(grade=4)
U[call] Expose for eight seconds.
C expose_paper(seconds=8) => Exposed for eight seconds.
U[call] expose for nine seconds
C expose_paper(seconds=9) => Exposed for nine seconds.
O[cannot] Rinse the print for thirty seconds.
X expose_paper(seconds=30)
U[call] Expose for nine and a half seconds.
C expose_paper(seconds=9.5) => Exposed for nine and a half seconds.
U[call] Once more, same length.
C expose_paper(seconds=9.5) => Exposed for nine and a half seconds.
O[call] Has the developer cooled down?
C developer_temperature()
U[call] Expose for six seconds.
C expose_paper(seconds=6) => Exposed for six seconds.
U[call] Set grade four.
C set_grade(grade=4) => Grade four is set.
O[status] Did my negatives get filed?
U[call] Expose for six seconds.
C expose_paper(seconds=6) => Exposed for six seconds.
U[call] Expose for seven seconds.
C expose_paper(seconds=7) => Exposed for seven seconds.
O[talk] Seven seconds looks lovely, thanks.
X expose_paper(seconds=7)
U[call] Expose for fourteen seconds.
C expose_paper(seconds=14) => Exposed for fourteen seconds.
U[call] Expose for eleven seconds.
C expose_paper(seconds=11) => Exposed for eleven seconds.
O[call] Back to grade two.
C set_grade(grade=2)
X expose_paper(seconds=2)
U[call] Expose for eleven seconds.
C expose_paper(seconds=11) => Exposed for eleven seconds.
U[call] How warm is the developer?
C developer_temperature() => The developer is at nineteen degrees.
O[cannot] Warm the developer to twenty.
X developer_temperature()
U[call] Expose for thirteen seconds.
C expose_paper(seconds=13) => Exposed for thirteen seconds.
"""
