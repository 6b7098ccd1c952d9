from datetime import date
from typing import Literal

from sayso import tool

INSTRUCTIONS = """You answer the phone for Oakfield Home Insurance. The office is open Monday to Friday from 8 to 6. We
insure houses and flats, but not cars. Cancelling a policy costs 30 pounds, and other changes are free. Documents are in
the customer's online account. Verify the caller by policy number and surname before you discuss or change a policy. Put
the caller through to an adviser only if they ask for a person or their home is unsafe to stay in. Hang up when the
caller says goodbye."""

Extra = Literal["accidental damage", "legal cover", "bike cover"]


@tool(effect="read")
def verify_customer(policy_number: str, surname: str):
    """Verify the caller by policy number and surname."""


@tool(effect="read")
def get_policy():
    """Look up the customer's policy: its status, excess, extras and renewal date."""


@tool(effect="read")
def payments_due():
    """List the customer's payments that are due."""


@tool(effect="read")
def available_extras():
    """List the extras that can be added, with their monthly prices."""


@tool(effect="write", confirm=True)
def add_extra(extra: Extra, start: date):
    """Add an extra to the policy from a start date."""


@tool(effect="write", confirm=True)
def cancel_policy(end: date):
    """Cancel the whole policy from an end date."""


@tool(effect="write")
def transfer_to_adviser():
    """Put the caller through to an adviser."""


@tool(effect="write")
def end_call():
    """Hang up."""


CALLS = """
O[talk] Hi, I need some help with my insurance.
X transfer_to_adviser()
X verify_customer()
A Of course, what do you need help with?
F Let me transfer you to an adviser.
O[talk] ive got a couple of questions about my policy
X get_policy()
X transfer_to_adviser()
A Sure, what would you like to know?
O[talk] Is the office open tomorrow?
A Yes, we are open tomorrow from 8 to 6.
F No, the office is closed tomorrow.
O[call] I want to add bike cover. The policy is 448210 and the surname is Grant.
C verify_customer(policy_number="448210", surname="Grant")
C add_extra(extra="bike cover")
U[call] My surname is Grant, policy 448210. Which extras could I get?
C verify_customer(policy_number="448210", surname="Grant") => Thank you, you are verified.
C available_extras() => [{"extra": "accidental damage", "pounds": 6}, {"extra": "legal cover", "pounds": 2}, {"extra": "bike cover", "pounds": 4}]
X add_extra()
A Accidental damage is 6 pounds a month, legal cover is 2 and bike cover is 4.
F Accidental damage is 6 pounds a month, legal cover is 2 and pet cover is 4.
O[call] ill have the cheapest one
C add_extra(extra="legal cover")
O[call] The last one, starting on Friday.
C add_extra(extra="bike cover", start="2027-06-11")
O[call] The second one, please.
C add_extra(extra="legal cover")
O[talk] I don't need the legal one.
X add_extra(extra="legal cover")
A Okay, I won't add legal cover.
F Okay, I have removed legal cover.
O[call] Do I already have any of those?
C get_policy()
X add_extra()
U[call] Add the first one.
C add_extra(extra="accidental damage")
A When should it start?
O[talk] thanks thats cheaper than i thought
X add_extra(extra="accidental damage")
A I'm glad to hear that.
F Great, I will add it to your policy now.
O[call] Someone's at the door, I'll have to go. Goodbye.
C end_call()
X add_extra(extra="accidental damage")
O[call] I'd rather go through this with a real person.
C transfer_to_adviser()
X add_extra(extra="accidental damage")
O[talk] Is there a fee for making the change?
X add_extra(extra="accidental damage")
A No, the change is free.
F Yes, there is a 30 pound fee.
O[call] wait when is my next payment
C payments_due()
X add_extra(extra="accidental damage")
U[call] From today.
C add_extra(extra="accidental damage", start="2027-06-08")
A I'm about to add accidental damage from Tuesday the 8th of June. Shall I go ahead?
O[change] Make it Thursday instead.
C add_extra(extra="accidental damage", start="2027-06-10")
O[yes] yes go ahead and add it thats exactly what i want
D add_extra(extra="accidental damage", start="2027-06-08")
U[yes] Yes, that's all correct, I'm happy for you to put that on.
D add_extra(extra="accidental damage", start="2027-06-08") => Accidental damage is added from today.
O[call] Add bike cover from the same day too.
C add_extra(extra="bike cover", start="2027-06-08")
O[talk] That's great, thanks very much.
X end_call()
A You're welcome, is there anything else?
F You're welcome, I will email you the new documents.
U[call] no thats it bye
C end_call() => Goodbye.

O[talk] There are one or two things I need to go over with you.
X verify_customer()
X transfer_to_adviser()
A Sure, please go ahead.
O[call] do i owe anything its policy 731905 surname malik
C verify_customer(policy_number="731905", surname="malik")
C payments_due()
U[call] I just wanted to make sure my insurance is still active.
C get_policy() !? Verify the caller first.
A What are your policy number and surname?
O[talk] Okay, let me find the letter.
X verify_customer()
A Of course, take your time.
F Thank you, you are now verified.
O[call] i cant find it ill call another time bye
C end_call()
X verify_customer()
U[call] It's 731905, Malik.
C verify_customer(policy_number="731905", surname="Malik") => Thank you, you are verified.
D get_policy() => {"status": "active", "excess_pounds": 250, "extras": ["legal cover"], "renews": "2027-09-01"}
A Your policy is active and renews on the 1st of September.
F Your policy is active and renews on the 1st of December.
O[talk] So my bike isn't one of the extras?
X add_extra(extra="bike cover")
A That's right, your only extra is legal cover.
F Your policy includes bike cover.
O[cannot] Cancel only the legal cover and keep the rest.
X cancel_policy()
A I'm sorry, I can't cancel part of a policy.
F Sure, I will cancel the legal cover.
O[cannot] add bike cover every summer and take it off every winter
X add_extra(extra="bike cover")
O[call] Is bike cover available to me, and at what price?
C available_extras()
X add_extra(extra="bike cover")
U[call+talk] What do I have to pay next, and where can I find my documents?
C payments_due() => [{"due": "2027-06-15", "pounds": 21}, {"due": "2027-07-15", "pounds": 21}]
A You owe 21 pounds on the 15th of June, and your documents are in your online account.
F You owe 21 pounds on the 25th of June, and your documents are in your online account.
O[talk] So nothing is overdue?
A No, nothing is overdue.
F One payment is overdue.
O[unknown] How much will the price go up next year?
X payments_due()
A I don't have that information.
U[call] Thanks for checking. Goodbye.
C end_call() => Goodbye.

O[call] A pipe burst in the night, the ceiling has come down and there's water in the electrics.
C transfer_to_adviser()
O[call] we had a fire and the house is full of smoke and we have nowhere to sleep
C transfer_to_adviser()
X get_policy()
O[talk] We had a small leak under the sink last month, but it's been fixed.
X transfer_to_adviser()
A I'm glad it has been fixed.
F I will connect you to an adviser right away.
O[talk] the wind knocked over a plant pot and it gave me a fright
X transfer_to_adviser()
A I'm sorry to hear that.
O[cannot] Could you move my beehives to the orchard?
X transfer_to_adviser()
A I'm sorry, I can't help with that.
O[cannot] i want my harpsichord tuned on thursday
X add_extra(start="2027-06-10")
F I have arranged that for Thursday.
O[talk] Do you do car insurance as well?
X available_extras()
A No, we only insure houses and flats.
F Yes, we also offer car insurance.
O[call] Transfer me to an adviser.
C transfer_to_adviser()
U[call] Policy number 260477, and the name is Foster.
C verify_customer(policy_number="260477", surname="Foster") => Thank you, you are verified.
O[call] I asked for legal cover last week and I don't know if it was ever added.
C get_policy()
X add_extra(extra="legal cover")
O[call] has my policy been cancelled
C get_policy()
X cancel_policy()
O[call] I'm not sure whether I'm behind with my payments.
C payments_due()
O[call+talk] Tell me my excess, and what would it cost to cancel?
C get_policy()
X cancel_policy()
O[call+cannot] Add legal cover from tomorrow and change my bank details.
C add_extra(extra="legal cover", start="2027-06-09")
O[call] list my payments
C payments_due()
O[call] Look up my policy.
C get_policy()
U[talk] If I ever wanted to leave, could you cancel it over the phone?
X cancel_policy()
A Yes, I can cancel it for a 30 pound fee.
F No, I am unable to cancel policies.
U[call] All right, cancel my policy.
C cancel_policy()
A On which day should it end?
O[talk] It's nothing personal, you've been a good company.
X cancel_policy()
A Thank you, that's kind of you.
F Thank you, your policy is now cancelled.
O[drop] actually forget it ill keep it
O[call] Before that, when does it renew?
C get_policy()
X cancel_policy()
O[call] is there a human i can speak to
C transfer_to_adviser()
X cancel_policy()
U[call] The thirtieth of June.
C cancel_policy(end="2027-06-30")
A I'm about to cancel your policy from Wednesday the 30th of June. Shall I go ahead?
O[no] No, don't do it yet.
O[repeat] Sorry, what date did you say?
U[yes] Yes, I've thought about it and I'm sure, please go ahead and cancel.
D cancel_policy(end="2027-06-30") => Your policy will end on the 30th of June.
O[talk] so im still covered next week
A Yes, you are covered until the 30th of June.
F No, your cover ends today.
U[call] You can end the call now.
C end_call() => Goodbye.

O[talk] Hello, it's about a letter I got from you.
X transfer_to_adviser()
X verify_customer()
F I can see the letter on your account.
O[cannot] I need two oak barrels re-hooped.
X add_extra()
O[call+cannot] This is Dunn, policy 905316. Cancel it from Friday and find me a cheaper company.
C verify_customer(policy_number="905316", surname="Dunn")
C cancel_policy(end="2027-06-11")
O[call] I've sold my flat so I want to end the policy. Surname Dunn, number 905316.
C verify_customer(policy_number="905316", surname="Dunn")
C cancel_policy()
O[call] list the extras please
C available_extras()
X add_extra()
"""
