from datetime import date, time
from typing import Literal

from sayso import tool

INSTRUCTIONS = """You answer the phone at Three Spheres Loan and Jewelry, 1520 Garfield Avenue, Reno. Hours are 9 to 6,
Monday through Saturday. Loans run 120 days at 8 percent a month, with no credit check. Bring a government photo ID to
pawn or pick up. We lend on jewelry, watches, instruments and power tools, never on firearms or cars. We don't value
items over the phone, and payments are made in the store. Verify the ticket number and date of birth before discussing a
loan. If the caller is from the police, or says that something in our store was stolen from them, transfer them to the
owner."""


@tool(effect="read")
def verify_ticket(ticket: str, birth_date: date):
    """Verify a customer by pawn ticket and date of birth."""


@tool(effect="read")
def loan_details():
    """Get the payoff amount and due date of the verified loan."""


@tool(effect="write", confirm=True)
def extend_loan(months: int):
    """Push back the due date of the verified loan."""


@tool(effect="write")
def report_lost_ticket(full_name: str):
    """Block a lost pawn ticket so that nobody else can use it."""


@tool(effect="read")
def search_stock(item: str, max_dollars: float | None = None):
    """Search the goods for sale.

    Args:
        item: What the caller is looking for.
        max_dollars: The most they want to spend.
    """


@tool(effect="write")
def hold_item(sku: str, name: str):
    """Keep an item for sale behind the counter for two days."""


@tool(effect="write", confirm=True)
def book_appraisal(category: Literal["jewelry", "watch", "instrument", "tools"], day: date, at: time):
    """Book an in-store appraisal."""


@tool(effect="read")
def metal_price(metal: Literal["gold", "silver", "platinum"]):
    """Get what the store pays per gram today."""


@tool(effect="write")
def transfer_to_owner():
    """Transfer the call to the owner."""


CALLS = """
O[talk] What interest do you charge on a loan?
X loan_details()
A It's 8 percent a month.
F It's 8 percent a year.
O[talk] what happens if somebody needs more time on a loan
X extend_loan()
A I can push back the due date, once I've verified the ticket.
U[call] how much to get my ring back out
C loan_details() !? Verify the ticket first.
A What's your ticket number and date of birth?
O[call] birthday's march twelfth eighty five
C verify_ticket(birth_date="1985-03-12")
O[call] that's the problem i can't find the ticket anywhere i think i dropped it on the bus
C report_lost_ticket()
X verify_ticket()
U[call] seven seven four one zero and march twelfth nineteen eighty five
C verify_ticket(ticket="77410", birth_date="1985-03-12") => Thanks, you're verified.
D loan_details() => {"item": "gold ring", "payoff_dollars": 264, "due": "2027-06-18"}
A The payoff on your gold ring is 264 dollars, due June 18th.
F The payoff is 264 dollars, and you have until the end of July.
O[cannot] take a hundred off my debit card right now
X extend_loan()
A I can't take payments by phone. They're made in the store.
F Okay, I've put 100 dollars toward the loan.
O[talk] okay i get paid the fifteenth so i won't need an extension
X extend_loan()
O[repeat] two sixty what
U[call] there's no way i'll have that by then i need more time
C extend_loan()
A How many months would you like?
O[drop] you know what i'll borrow it off my cousin forget the extension
O[call] just the one
C extend_loan(months=1)
U[call] a couple
C extend_loan(months=2)
A I'm about to extend your loan by 2 months. Shall I go ahead?
O[change] go three
C extend_loan(months=3)
O[talk] and it's still eight percent during that
A Loans are 8 percent a month.
F No, there's no interest during an extension.
O[unsure] jeez that interest adds up though
U[yes] yes ma'am
D extend_loan(months=2) => Your loan is now due August 18th.
O[status] so you moved the date and my ring's not going in the window
X extend_loan(months=2)
A Yes, it's now due August 18th.
U[talk] bless you goodbye
A Take care. Goodbye.

O[call] Got any trumpets?
C search_stock(item="trumpets")
O[talk] Do you lend on trumpets?
X search_stock(item="trumpets")
A Yes, we lend on instruments.
O[unknown] Ballpark, what would you give me for a Yamaha trumpet?
X search_stock(item="Yamaha trumpet")
A We don't value items over the phone, but I can book an appraisal.
F You'd get around 150 dollars for it.
U[call] I'm hunting for an acoustic guitar for my kid, under two hundred bucks.
C search_stock(item="acoustic guitar", max_dollars=200) => [{"sku": "G114", "title": "Yamaha F335", "dollars": 119}, {"sku": "G207", "title": "Seagull S6", "dollars": 195}]
A We have a Yamaha F335 for 119 dollars and a Seagull S6 for 195.
F We have a Yamaha for 119 dollars and a Seagull for 195, both with cases.
O[call] what if i went up to three fifty
C search_stock(item="acoustic guitar", max_dollars=350)
O[cannot] Ship the Seagull to me in Elko.
X hold_item(sku="G207")
A I can't ship items, but I can hold it for two days.
O[unknown] Any scratches on the Yamaha?
X hold_item(sku="G114")
F No, it's in mint condition.
O[talk] My brother had a Seagull. Loved that thing.
X hold_item(sku="G207")
U[call] Set the pricier one aside for me.
C hold_item(sku="G207")
A What name should I put on it?
O[call] Ortega, and make it the Yamaha, actually.
C hold_item(sku="G114", name="Ortega")
O[drop] Nah, don't bother holding it, I'll take my chances.
U[call] Luis Ortega.
C hold_item(sku="G207", name="Luis Ortega") => The Seagull is on hold until Thursday.
O[call] hold the other one too so he can pick
C hold_item(sku="G114", name="Luis Ortega")
O[cannot] Keep it till the end of the month.
X hold_item(sku="G207", name="Luis Ortega")
F No problem, it's held until June 30th.
U[call+talk] Do you have a metronome too? And when do you close?
C search_stock(item="metronome") => []
A We don't have a metronome right now. We close at 6.
F Yes, we have one for 15 dollars. We close at 6.

O[call] Detective Amari, Reno PD, calling about a serial number.
C transfer_to_owner()
O[talk] how do you make sure the stuff you sell isn't stolen
X transfer_to_owner()
A Everyone who pawns an item has to show a government photo ID.
O[cannot] I want to pawn my pickup truck tomorrow at ten.
X book_appraisal(day="2027-06-09", at="10:00")
A Sorry, we don't lend on cars or trucks.
F Sure, bring the truck and the title at 10.
U[call] do you have a dewalt miter saw for sale
C search_stock(item="dewalt miter saw") => [{"sku": "T552", "title": "DeWalt 12 inch miter saw", "dollars": 240}]
A Yes, there's a 12 inch DeWalt miter saw for 240 dollars.
O[call] i want it put it under boone
C hold_item(sku="T552", name="boone")
O[talk] two forty that's a steal
X transfer_to_owner()
A Would you like me to hold it for you?
U[call] yeah well that's my saw somebody took it out of my garage last week
C transfer_to_owner() => I'm transferring you to the owner.
X hold_item(sku="T552")

O[call] What are gold and silver at with you today?
C metal_price(metal="gold")
C metal_price(metal="silver")
O[talk] Is white gold real gold?
X metal_price(metal="gold")
A Yes, it's gold mixed with white metals.
O[unknown] what are you paying for scrap copper
X metal_price(metal="silver")
A I only have prices for gold, silver and platinum.
U[call] What are you paying per gram these days?
C metal_price()
A For gold, silver or platinum?
U[call] The first one.
C metal_price(metal="gold") => {"dollars_per_gram": 61.4, "purity": "14 karat"}
A We're paying 61 dollars and 40 cents a gram for 14 karat gold.
F It's 61 dollars and 40 cents a gram, and going up tomorrow.
O[call] And platinum?
C metal_price(metal="platinum")
O[talk] Huh. Maybe someday I'll have Grandma's bracelets looked at.
X book_appraisal(category="jewelry")
U[call] I'd like to come in and have my grandmother's bracelets looked at.
C book_appraisal(category="jewelry")
X search_stock(item="bracelets")
A Which day?
O[call] elevenish say eleven
C book_appraisal(category="jewelry", at="11:00")
O[repeat] I beg your pardon?
U[call] Saturday at twenty past two.
C book_appraisal(category="jewelry", day="2027-06-12", at="14:20")
A I'm about to book a jewelry appraisal on Saturday, June 12th at 2:20. Shall I go ahead?
O[no] Oh, no, I couldn't part with them. No.
O[change] Friday, dear, same time.
C book_appraisal(category="jewelry", day="2027-06-11", at="14:20")
O[talk] What do I need to bring?
A Bring a government photo ID if you want to pawn them.
U[yes] That would be fine.
D book_appraisal(category="jewelry", day="2027-06-12", at="14:20") => We'll see you Saturday at 2:20.

O[talk] thought i lost my ticket but it turned up in the wash
X report_lost_ticket()
A I'm glad it turned up.
F I've blocked that ticket to be safe.
U[call] My wallet's gone and my pawn ticket was in it.
C report_lost_ticket()
X transfer_to_owner()
A What's your full name?
U[call] Deshawn Mbeki, M B E K I.
C report_lost_ticket(full_name="Deshawn Mbeki") => Your ticket is blocked.
O[status] It's blocked as of right now?
X report_lost_ticket(full_name="Deshawn Mbeki")
A Yes, it's blocked.
F Yes, and a new one is in the mail.
O[call+cannot] Block my wife's too, Tasha Mbeki, and mail us new ones.
C report_lost_ticket(full_name="Tasha Mbeki")
U[call] I took a photo of it, though. 80236, and I was born 7/22/91.
C verify_ticket(ticket="80236", birth_date="1991-07-22") => Thanks, you're verified.
O[call] When's it due?
C loan_details()
X extend_loan()
U[call] Give me one more month on it while I get a new ID.
C extend_loan(months=1)
A I'm about to extend your loan by 1 month. Shall I go ahead?
O[no] Eh, no, leave the date alone.
O[call] wait what's the payoff at the moment
C loan_details()
U[yes] Yeah, and then tell me what I'll owe.
D extend_loan(months=1) => Your loan is now due July 30th.
T loan_details() => {"item": "dive watch", "payoff_dollars": 528, "due": "2027-07-30"}
A It's extended to July 30th, and the payoff is 528 dollars.

O[cannot] can you appraise an oil painting thursday at four
X book_appraisal(category="jewelry", day="2027-06-10", at="16:00")
A I can only book appraisals for jewelry, watches, instruments and tools.
U[call] i wanna bring my rolex by thursday at four and see what it's worth
C book_appraisal(category="watch", day="2027-06-10", at="16:00")
A I'm about to book a watch appraisal on Thursday, June 10th at 4. Shall I go ahead?
O[repeat] say that slower
O[no] nope changed my mind
O[status] am i already down for it
X book_appraisal(category="watch", day="2027-06-10", at="16:00")
F Yes, you're down for Thursday at 4.
U[yes] works for me
D book_appraisal(category="watch", day="2027-06-10", at="16:00") => We'll see you Thursday at 4.
O[cannot] actually cancel that appointment
X book_appraisal(category="watch", day="2027-06-10", at="16:00")
U[call] and do my saxophone half an hour after
C book_appraisal(category="instrument", day="2027-06-10", at="16:30")
A I'm about to book an instrument appraisal on Thursday, June 10th at 4:30. Shall I go ahead?
U[yes] you got it
D book_appraisal(category="instrument", day="2027-06-10", at="16:30") => We'll see you Thursday at 4:30.
"""
