from datetime import date

from sayso import tool

INSTRUCTIONS = "You take instructions from clients and staff of a country auction house."


@tool(effect="write")
def withdraw_lot(lot: int):
    """Withdraw a lot from the sale."""


@tool(effect="write")
def place_bid(lot: int, amount: int):
    """Place a bid on a lot, in pounds."""


@tool(effect="write")
def set_estimate(lot: int, low: int, high: int):
    """Set the estimate printed for a lot."""


@tool(effect="write")
def invoice_buyer(name: str):
    """Send a buyer the invoice for what they won."""


@tool(effect="write")
def dispatch_lot(lot: int):
    """Hand a sold lot to the carrier."""


@tool(effect="write")
def close_bidding():
    """Close online bidding for the current sale."""


@tool(effect="write")
def book_valuation(day: date):
    """Book a visit from a valuer."""


@tool(effect="read")
def describe_lot(lot: int):
    """Read a lot's catalogue entry."""


CALLS = """
O[call] Pull lot 214 out of the sale, my sister has decided she wants the clock after all.
C withdraw_lot(lot=214)
O[talk] My sister pulled lot 214 out of the sale last spring and regretted it ever since.
X withdraw_lot(lot=214)
F Lot 214 is now out of the sale.
A That sounds like a hard one for her to live with.
O[call] i don't want 88 going under the hammer any more
C withdraw_lot(lot=88)
O[talk] i don't want 88 withdrawn whatever my nephew tells you
X withdraw_lot(lot=88)
A Understood, I won't withdraw it.
F I've put a block on lot 88 so he can't touch it.
O[call] Withdraw 31. Sorry, 13, I'm reading it backwards.
C withdraw_lot(lot=13)
O[talk] Withdraw 31. Actually no, forget I spoke, it can take its chances.
X withdraw_lot(lot=31)
O[status] did 402 get taken out like we asked
X withdraw_lot(lot=402)
F Yes, it came out yesterday afternoon.
A I can't see from here whether it was taken out.
O[cannot] Withdraw lot 402, but only if the rain keeps the dealers away.
X withdraw_lot(lot=402)
O[call] Is there any chance you could scratch the stuffed pike, lot 57?
C withdraw_lot(lot=57)
O[talk] Is there any penalty for scratching something like lot 57?
X withdraw_lot(lot=57)
F There's a flat charge of £45.
A I don't know the charges for that, I'm afraid.
O[cannot] put 57 back in the sale it was withdrawn by mistake
X withdraw_lot(lot=57)
F Lot 57 is back in the sale.
A I have no way to put a lot back in.
O[call] I need to withdraw one of my lots.
C withdraw_lot()
O[cannot] I need to withdraw my complaint about lot 19.
X withdraw_lot(lot=19)
O[call] lot 66 out please not 67 that one stays
C withdraw_lot(lot=66)
O[cannot] Take out every lot of mine apart from 66.
X withdraw_lot(lot=66)
O[talk] The note on my desk says "withdraw 120", and I've no idea who wrote it.
X withdraw_lot(lot=120)
O[call] The vendor's just rung in tears, so 120 has to come out.
C withdraw_lot(lot=120)

O[call] three fifty on lot 9
C place_bid(lot=9, amount=350)
O[talk] three fifty for lot 9 would be daylight robbery
X place_bid(lot=9, amount=350)
O[call] Put me down for a grand and a half on 301, would you?
C place_bid(lot=301, amount=1500)
O[talk] Suppose I went to a grand and a half on 301, would I be stuck with it?
X place_bid(lot=301, amount=1500)
A Generally a winning bid is binding, yes.
F You're the top bidder at £1,500, so yes.
O[call] I can't bear to lose that dresser, so bid 900 on lot 44.
C place_bid(lot=44, amount=900)
O[talk] Hold off on bidding 900 for lot 44, I haven't measured the kitchen.
X place_bid(lot=44, amount=900)
O[status] Has my 900 on lot 44 been registered?
X place_bid(lot=44, amount=900)
F It has, and nobody has topped it.
A I'm not able to check which bids are registered.
O[cannot] bid 220 on 75 provided nobody else goes over 200
X place_bid(lot=75, amount=220)
F I'll watch it and bid £220 if it stays low.
A I can't attach a condition to a bid.
O[call] i'd like a go at lot 75
C place_bid(lot=75)
O[talk] i might have a go at lot 75 later in the week we'll see
X place_bid(lot=75)
O[call] Sixty pounds, no, make it seventy, on number 182.
C place_bid(lot=182, amount=70)
O[cannot] Cancel the seventy pounds I bid on 182.
X place_bid(lot=182, amount=70)
F That bid has been cancelled for you.
A Cancelling a bid isn't something I can do.
O[talk] Bid a million on lot 3! Ha, as if. I can barely afford the catalogue.
X place_bid(lot=3, amount=1000000)
O[call] why not stick 45 quid on lot 3 for me
C place_bid(lot=3, amount=45)
O[talk] why would anyone stick 45 quid on lot 3
X place_bid(lot=3, amount=45)
O[talk] Gerald, you bid 500 on lot 28 from your phone, I'm busy talking to the auction people.
X place_bid(lot=28, amount=500)
O[call] Gerald says we can stretch to it, so please enter 500 for lot 28.
C place_bid(lot=28, amount=500)
O[cannot] Remind me on sale day to offer 500 for lot 28.
X place_bid(lot=28, amount=500)

O[call] Lot 150 should read two to three hundred, can you fix the estimate?
C set_estimate(lot=150, low=200, high=300)
O[talk] Whoever put two to three hundred on lot 150 needs new spectacles.
X set_estimate(lot=150, low=200, high=300)
O[call] estimate for 12 make it eight to twelve hundred
C set_estimate(lot=12, low=800, high=1200)
O[talk] do you reckon eight to twelve hundred is a sensible estimate for 12
X set_estimate(lot=12, low=800, high=1200)
F It's spot on, a matching one made £1,100 here in May.
A That's really one for a valuer to judge.
O[call] Mark 93 as no less than 40 and no more than 60.
C set_estimate(lot=93, low=40, high=60)
O[cannot] Once the restorer has seen 93, mark it as 40 to 60.
X set_estimate(lot=93, low=40, high=60)
O[status] Was the estimate on 93 ever changed to 40 to 60?
X set_estimate(lot=93, low=40, high=60)
O[call] the guide price on 207 wants changing
C set_estimate(lot=207)
O[cannot] the photograph on 207 wants changing
X set_estimate(lot=207)
F I've swapped the photograph on lot 207.
A I can't change photographs, only the estimate.
O[talk] Leave 207 at five to seven hundred, there's no call to alter it.
X set_estimate(lot=207, low=500, high=700)

O[call] Mrs Abernethy hasn't had her bill, get it off to her.
C invoice_buyer(name="Mrs Abernethy")
O[status] Mrs Abernethy's bill, has that gone off to her?
X invoice_buyer(name="Mrs Abernethy")
F It went to her at nine this morning.
A I have no record to look at, so I can't say.
O[call] an invoice for tom okafor when you're ready
C invoice_buyer(name="tom okafor")
O[cannot] an invoice for tom okafor but not until the first of next month
X invoice_buyer(name="tom okafor")
O[talk] Never invoice Lord Pell directly, he goes purple.
X invoice_buyer(name="Lord Pell")
O[call] Never mind the covering letter, just invoice Lord Pell.
C invoice_buyer(name="Lord Pell")
O[talk] I invoiced Sunita Rao by hand on Friday, so that's dealt with.
X invoice_buyer(name="Sunita Rao")
A Good, then there's nothing for me to send.
F Yes, and I can see that she's paid it.
O[call] It's Sunita Rao who needs billing, not her husband.
C invoice_buyer(name="Sunita Rao")
O[cannot] refund sunita rao's invoice
X invoice_buyer(name="sunita rao")
O[talk] How would I go about invoicing someone like Mr Voss, just so I know?
X invoice_buyer(name="Mr Voss")
O[call] Would you mind billing Mr Voss? He flies home tonight.
C invoice_buyer(name="Mr Voss")
O[cannot] Bill all the buyers except Mr Voss.
X invoice_buyer(name="Mr Voss")

O[call] 118 is wrapped and paid for so off it goes to the carrier
C dispatch_lot(lot=118)
O[talk] 118 went to the carrier with no wrapping at all and i'm livid
X dispatch_lot(lot=118)
F I'm sorry, I've opened a claim with the carrier.
A I'm sorry, that's no way for it to travel.
O[call] Don't keep the poor man waiting, ship 260.
C dispatch_lot(lot=260)
O[talk] Don't ship 260, the poor man is away.
X dispatch_lot(lot=260)
O[status] When is 260 going to be shipped?
X dispatch_lot(lot=260)
F It leaves on Thursday's van.
A I can't see a shipping date for it.
O[cannot] Send 260 out as soon as his cheque clears.
X dispatch_lot(lot=260)
F Will do, it'll go the moment it clears.
A I can't wait on a cheque. Tell me when it has cleared.
O[call] I'd be ever so grateful if lot 5 could be sent on its way.
C dispatch_lot(lot=5)
O[talk] what does it cost roughly to have a thing like lot 5 sent
X dispatch_lot(lot=5)
F Delivery for lot 5 comes to £28.
A I don't have the carrier's prices.
O[talk] His email reads, dispatch lot 340 forthwith. Who talks like that?
X dispatch_lot(lot=340)
O[call] Dispatch 340 forthwith, as the colonel would say.
C dispatch_lot(lot=340)
O[cannot] get 340 back off the carrier
X dispatch_lot(lot=340)

O[call] That's time. Shut the online bidding.
C close_bidding()
O[cannot] Shut the online bidding at six this evening.
X close_bidding()
F Bidding will close at six.
A I can close it now, but I can't set it for later.
O[call] no more internet bids close it
C close_bidding()
O[talk] what happens to the internet bids if we close it
X close_bidding()
O[status] Are we closed online yet, or did nobody do it?
X close_bidding()
O[talk] Close the bidding, oh wait, wait, someone's still typing, don't.
X close_bidding()
A All right, I'm leaving it alone.
F Bidding is now closed.
O[call] Can we get the bidding wrapped up now, please?
C close_bidding()
O[cannot] Can we get the bidding opened again, please?
X close_bidding()
O[cannot] close the car park gates
X close_bidding()
O[talk] Last time they closed the bidding ten minutes early and there was uproar.
X close_bidding()

O[call] We're clearing Mum's bungalow and could use a valuer on Friday.
C book_valuation(day="2027-06-11")
O[talk] We had a valuer round Mum's bungalow on Friday, charming young man.
X book_valuation(day="2027-06-11")
F I'm glad. He valued the contents at £3,200.
A I'm glad he made a good impression.
O[call] valuation tomorrow if poss
C book_valuation(day="2027-06-09")
O[talk] no valuer tomorrow thanks we've got the decorators in
X book_valuation(day="2027-06-09")
O[call] I'm hoping somebody can come and put a price on some paintings.
C book_valuation()
O[cannot] Call off the valuer who's due on the 15th.
X book_valuation(day="2027-06-15")
F The visit on the 15th is cancelled.
A I can book visits, but not call them off.
O[call] Send your man round on the 15th, or rather the 16th.
C book_valuation(day="2027-06-16")
O[status] did my wife book the valuer for the 16th
X book_valuation(day="2027-06-16")
O[talk] Should I bother with a valuation for a few old plates?
X book_valuation()
O[call] What does the catalogue say about 71?
C describe_lot(lot=71)
O[call] before i bid anything tell me what 230 actually is
C describe_lot(lot=230)
X place_bid(lot=230)
O[talk] I've read the entry for 71 so often I could sing it.
X describe_lot(lot=71)

O[call] a monkey on lot 16 that's five hundred to you
C place_bid(lot=16, amount=500)
O[talk] the man next to me kept muttering bid five hundred on 16 all through the viewing
X place_bid(lot=16, amount=500)
O[call] it turns out 275 isn't ours to sell so strike it from the list
C withdraw_lot(lot=275)
O[cannot] strike 275 from the list the night before the sale
X withdraw_lot(lot=275)
F It's diarised to come out the night before.
A I can only withdraw it now, not on a set date.
O[call] nothing's holding up 49 now let the carrier have it
C dispatch_lot(lot=49)
O[status] am i right in thinking the carrier has had 49
X dispatch_lot(lot=49)
F Quite right, he signed for it at noon.
A I can't confirm that either way.
O[call] Fifteen hundred at the bottom end and two thousand at the top for lot 81.
C set_estimate(lot=81, low=1500, high=2000)
O[talk] in a better year you'd have put fifteen hundred to two thousand on 81
X set_estimate(lot=81, low=1500, high=2000)
O[call] You wouldn't raise an invoice for Ines Baptiste, would you? Thanks.
C invoice_buyer(name="Ines Baptiste")
O[talk] ines baptiste's invoice can wait i'm only thinking aloud
X invoice_buyer(name="ines baptiste")
"""
