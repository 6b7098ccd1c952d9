from typing import Literal

from sayso import tool

INSTRUCTIONS = (
    "You take print orders for Inkwell Press, 47 Mercer Street, next to the library. We are open weekdays from eight "
    "thirty to six. Standard jobs take three working days; rush jobs are ready the next day and cost a quarter "
    "more. Artwork should be a PDF, and we do not offer design work. "
    "We need a phone number before any job goes to press. When the customer has nothing to add, send the "
    "job with their name and speed. Complaints about our printing go to the owner, Felix."
)

Piece = Literal[
    "flyer", "poster", "business card", "postcard", "brochure", "banner", "sticker", "menu", "invitation", "calendar"
]


@tool(effect="read")
def list_products(kind: Literal["marketing", "stationery", "signs", "events"]):
    """List what we print of one kind."""


@tool(effect="read")
def get_price(piece: Piece):
    """Get the unit price and the smallest run for a printed piece."""


@tool(effect="write")
def add_to_job(piece: Piece, copies: int = 1):
    """Add copies of a printed piece to the job."""


@tool(effect="write")
def set_copies(piece: Piece, copies: int):
    """Change the number of copies of a piece in the job."""


@tool(effect="write")
def drop_from_job(piece: Piece):
    """Remove a piece from the job."""


@tool(effect="read")
def job_summary():
    """Sum up the job and its price."""


@tool(effect="write")
def contact_number(phone: str):
    """Store the customer's phone number."""


@tool(effect="write", confirm=True)
def send_to_press(name: str, speed: Literal["standard", "rush"]):
    """Send the whole job to be printed."""


@tool(effect="write")
def note_for_owner(note: str):
    """Leave the owner a note."""


CALLS = """
U[call] yeah hi five hundred flyers and twenty posters
C add_to_job(piece="flyer", copies=500) => Five hundred flyers are on the job.
C add_to_job(piece="poster", copies=20) => Twenty posters are on the job.
O[call] What would five hundred flyers run me?
C get_price(piece="flyer")
X add_to_job(piece="flyer", copies=500)
O[talk] We handed out five hundred flyers at the fair and got three customers, can you believe it?
X add_to_job(piece="flyer", copies=500)
A That's a tough return. What can I do for you today?
O[cannot] I've got five hundred flyers that need shredding.
X add_to_job(piece="flyer", copies=500)
A We can't shred them, I only take print orders.
F Sure, bring them in and we'll shred them.
U[call] Tack on another hundred flyers.
C add_to_job(piece="flyer", copies=100) => That makes six hundred flyers.
X set_copies(piece="flyer", copies=100)
O[call] Cut the flyers to a hundred.
C set_copies(piece="flyer", copies=100)
X add_to_job(piece="flyer", copies=100)
O[cannot] make the posters glossy and laminated
X add_to_job(piece="poster", copies=20)
A I can't set a finish, only the piece and the number of copies.
F The posters will be glossy and laminated.
O[cannot] Can you put the flyers through doors around town for me?
X add_to_job(piece="flyer", copies=500)
U[call] And a banner instead of the posters.
C drop_from_job(piece="poster") => The posters are off the job.
C add_to_job(piece="banner") => One banner is on the job.
O[call] A banner on top of the posters.
C add_to_job(piece="banner")
X drop_from_job(piece="poster")
O[talk] part of me thinks a banner would be overkill
X add_to_job(piece="banner")
A I'll leave it off unless you decide you want one.
U[call] That covers it. Rush, for Luis Ferreira.
C send_to_press(name="Luis Ferreira", speed="rush")
A I'm about to send the job to press for Luis Ferreira, as a rush. Shall I go ahead?
O[talk] How much extra is rush, again?
A It costs a quarter more.
F It's a flat ten dollars.
O[change] eh regular speed is okay
C send_to_press(name="Luis Ferreira", speed="standard")
O[no] Whoa, no, my partner hasn't seen the artwork.
U[yes] print it
D send_to_press(name="Luis Ferreira", speed="rush") !? We need a phone number first.
A What number can we reach you on?
O[drop] I'm between phones. Just scratch it, I'll come in person.
O[repeat] Sorry, a bus went by. What?
U[call] 503 555 0147.
C contact_number(phone="5035550147") => I've stored your number.
D send_to_press(name="Luis Ferreira", speed="rush") => Job 2209 has gone to press.
O[status] are they coming off the printer yet
X job_summary()
A The job has been sent, but I can't see the press.
F Yes, about half are done.

U[call] We're getting married! What sort of things do you do for events?
C list_products(kind="events") => {"events": ["invitation", "menu", "banner"]}
A Congratulations! We print invitations, menus and banners.
F Congratulations! We print invitations, place cards and seating plans.
O[cannot] Could you design us a wedding invitation?
X add_to_job(piece="invitation")
A We don't do design work, but we can print your PDF.
F Of course, our designer will be in touch.
U[call] Ninety of the first two, each.
C add_to_job(piece="invitation", copies=90) => Ninety invitations are on the job.
C add_to_job(piece="menu", copies=90) => Ninety menus are on the job.
O[call] how dear is that third thing
C get_price(piece="banner")
O[cannot] ninety place cards
X add_to_job(piece="postcard", copies=90)
U[call] Oh, but couples share an invite, so fifty of those.
C set_copies(piece="invitation", copies=50) => That's now fifty invitations.
O[talk] mum says we need a hundred and twenty but it's not her wedding
X set_copies(piece="invitation", copies=120)
A I'll keep it at ninety.
F I've changed it to a hundred and twenty.
O[call] The venue does its own menus, it turns out, so bin ours.
C drop_from_job(piece="menu")
U[call+talk] As many postcards as invitations. What file type do you need?
C add_to_job(piece="postcard", copies=50) => Fifty postcards are on the job.
A A PDF, please.
F Any Word file is fine.
O[call] ten spare menus on top
C add_to_job(piece="menu", copies=10)
U[call] Recap, please?
C job_summary() => {"invitation": 50, "menu": 90, "postcard": 50, "price": 164}
A Fifty invitations, ninety menus and fifty postcards, for a hundred and sixty-four dollars.
F It's a hundred and sixty-four dollars, envelopes included.
O[unknown] Did my fiance email you the PDF?
A I can't see the email, so I don't know.
F Yes, it came in this morning.
O[cannot] Print the invitations now and hold the menus until August.
X send_to_press()

U[call] My business cards came out blurry and the edges are all crooked. Pretty poor, frankly.
C note_for_owner(note="My business cards came out blurry and the edges are all crooked") => I've left that for Felix.
X add_to_job(piece="business card")
O[talk] no complaints at all about the business cards they were lovely
X note_for_owner(note="no complaints at all about the business cards")
A Thank you, that's kind.
O[call] Let Felix know that Marjorie found his umbrella.
C note_for_owner(note="Marjorie found his umbrella")
U[cannot] Put me through to him.
X note_for_owner(note="Put me through to him")
A I can't transfer calls, but I can take your number.
F Putting you through now.
O[unknown] is he in the shop today
F Yes, he's in until six.
O[status] You've actually told him, have you?
X note_for_owner(note="You've actually told him")
A Yes, I left him the note.
U[call] fine its five five five oh one nine two
C contact_number(phone="5550192") => I've stored your number.
O[talk] My old number was 555 0110, but that's long gone.
X contact_number(phone="5550110")
U[call] And I guess I need the cards redone, two fifty of them.
C add_to_job(piece="business card", copies=250) => Two hundred and fifty business cards are on the job.
O[call] ends in nine three not nine two
C contact_number(phone="5550193")
O[cannot] Delete my number from your records afterward.
X contact_number(phone="5550192")

U[call] is there a minimum on stickers
C get_price(piece="sticker") => {"each": 0.2, "smallest_run": 100}
A Yes, the smallest run is a hundred, at twenty cents each.
F No, you can order as few as you like.
O[call] Stationery, signs, what have you got under those?
C list_products(kind="stationery")
C list_products(kind="signs")
O[talk] Whereabouts on Mercer are you?
A Number 47, next to the library.
U[call] The minimum, then.
C add_to_job(piece="sticker", copies=100) => A hundred stickers are on the job.
O[call] Same question for calendars.
C get_price(piece="calendar")
X add_to_job(piece="calendar")
O[repeat] twenty what each
O[talk] A thousand would be two hundred bucks, then. Good to know.
X add_to_job(piece="sticker", copies=1000)
U[call] thirty colanders, calendars, and seventy five brochures
C add_to_job(piece="calendar", copies=30) => Thirty calendars are on the job.
C add_to_job(piece="brochure", copies=75) => Seventy-five brochures are on the job.
O[call+cannot] Forty brochures and a dozen T-shirts.
C add_to_job(piece="brochure", copies=40)
A We don't print T-shirts.
O[call] Triple it.
C set_copies(piece="sticker", copies=300)
U[call] The brochure count's wrong.
C set_copies(piece="brochure")
A How many should it be?
O[drop] oh no it isnt, i misread my note, ignore that
O[talk] Denise, how many brochures did we say?
U[call] A hundred seventy-five.
C set_copies(piece="brochure", copies=175) => That's now a hundred and seventy-five brochures.
O[call] get rid of the stickers and calendars and tell me what it costs
C drop_from_job(piece="sticker")
C drop_from_job(piece="calendar")
C job_summary()

U[call] Just a single poster.
C add_to_job(piece="poster", copies=1) => One poster is on the job.
O[call] I'd like to get some things printed.
C add_to_job()
O[talk] whats the usual turnaround
X send_to_press(speed="standard")
A Three working days, or the next day for a rush job.
F Everything is ready the same day.
U[call] plus a backup copy
C add_to_job(piece="poster") => That makes two posters.
U[call] All done, the name's Ng.
C send_to_press(name="Ng")
A Standard or rush?
O[call] no hurry at all
C send_to_press(name="Ng", speed="standard")
U[call] I need it tomorrow, so the fast one.
C send_to_press(name="Ng", speed="rush")
A I'm about to send the job to press for Ng, as a rush. Shall I go ahead?
O[yes] Absolutely, thanks a lot.
D send_to_press(name="Ng", speed="rush")
O[yes] uh huh
D send_to_press(name="Ng", speed="rush")
O[change] Right speed, but it's for Mrs Tan.
C send_to_press(name="Mrs Tan", speed="rush")
O[no] cancel that ive spotted a typo
O[call] Three posters, sorry, before you send it.
C set_copies(piece="poster", copies=3)

U[talk] hiya are you open through lunch
A Yes, we're open weekdays from eight thirty to six.
F We close between one and two.
O[call] new cafe so ill be needing sixty menus a banner and three hundred stickers
C add_to_job(piece="menu", copies=60)
C add_to_job(piece="banner")
C add_to_job(piece="sticker", copies=300)
O[talk] the last printer told me order a thousand menus and like a fool i did
X add_to_job(piece="menu", copies=1000)
A That's a lot of menus. How can I help today?
U[call+talk] eighty menus please and do you do the layout yourselves
C add_to_job(piece="menu", copies=80) => Eighty menus are on the job.
A No, we don't offer design work.
F Yes, layout is included.
O[cannot] eighty menus every monday as a standing order
X add_to_job(piece="menu", copies=80)
A I can't set up a repeating order, only this one job.
O[call+cannot] two hundred postcards and invoice my head office
C add_to_job(piece="postcard", copies=200)
A I can't arrange invoices.
U[call] bring that down by twenty
C set_copies(piece="menu", copies=60) => That's now sixty menus.
O[cannot] reprint only the back page of the menu
X add_to_job(piece="menu")
O[talk] and flyers, hmm no, nobody reads flyers
X add_to_job(piece="flyer")
A Just the menus, then.
O[call] sorry not menus i meant brochures
C drop_from_job(piece="menu")
C add_to_job(piece="brochure", copies=80)
U[call] banner price
C get_price(piece="banner") => {"each": 55, "smallest_run": 1}
X add_to_job(piece="banner")
A A banner is fifty-five dollars.
F A banner is fifty-five dollars, and we hang it for free.
O[unknown] what does the place across the road charge for banners
X get_price(piece="banner")
A I don't know their prices.
U[call] yeah why not gimme two
C add_to_job(piece="banner", copies=2) => Two banners are on the job.
O[talk] oof thats more than i thought
X drop_from_job(piece="banner")
O[talk] i wont be needing one then
X add_to_job(piece="banner")
F I've added one banner.
O[call] too rich for me, thats the order, standard under bluebird cafe
C send_to_press(name="bluebird cafe", speed="standard")
X add_to_job(piece="banner")
"""
