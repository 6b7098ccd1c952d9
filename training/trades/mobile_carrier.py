from sayso import tool

INSTRUCTIONS = "You answer for a mobile network, and the caller is signed in to their account."


@tool(effect="write")
def block_sim():
    """Block the SIM."""


@tool(effect="write")
def set_roaming(on: bool):
    """Turn roaming on or off."""


@tool(effect="write")
def add_data(gigabytes: int):
    """Add extra data."""


@tool(effect="write")
def reset_voicemail_pin():
    """Reset the voicemail PIN."""


@tool(effect="write")
def send_bill():
    """Email the latest bill."""


@tool(effect="write")
def cancel_contract():
    """Cancel the contract."""


@tool(effect="read")
def line_status():
    """Show whether the SIM is blocked, roaming is on and the contract is active."""


CALLS = """
O[call] Block my SIM.
C block_sim()
O[talk] My brother said, "Block your SIM."
X block_sim()
F Your SIM is now blocked.
A Would you like me to block it?
O[call] Please block my SIM, I've lost my phone.
C block_sim()
O[talk] I was about to block my SIM.
X block_sim()
F I'm afraid I can't block SIMs.
A I can block it if you still want that.
O[call] block the sim would you
C block_sim()
O[talk] the police told me to block the sim
X block_sim()
O[call] Could you block the SIM for me?
C block_sim()
O[talk] What happens if I block the SIM?
X block_sim()
A It stops working for calls, texts and data.
O[call] I'd like my SIM blocked.
C block_sim()
O[talk] The leaflet says: block the SIM.
X block_sim()
O[talk] don't block my sim
X block_sim()
F I've unblocked it.
A Okay, I won't block it.
O[talk] The insurer wants me to block the SIM.
X block_sim()
O[talk] I nearly blocked my SIM last week.
X block_sim()
O[cannot] Block my SIM if anyone uses it.
X block_sim()
F I'll block it the moment it's used.
A I can't monitor it. I can only block it now.
O[cannot] block my sim tonight
X block_sim()
O[call] Is my SIM still blocked?
C line_status()
X block_sim()
O[call] did anyone block my sim
C line_status()
X block_sim()
O[call] Has the SIM been blocked?
C line_status()
X block_sim()
O[cannot] Sweep my chimney, please.
X block_sim()

O[call] Turn on roaming.
C set_roaming(on=True)
O[talk] The text reads, "Turn on roaming."
X set_roaming(on=True)
F Roaming is on now.
A Do you want it turned on?
O[call] Please turn on roaming for my holiday.
C set_roaming(on=True)
O[talk] I'm thinking about turning on roaming.
X set_roaming(on=True)
F Roaming isn't something I can change.
O[call] turn off roaming
C set_roaming(on=False)
O[talk] a sign at the airport says turn off roaming
X set_roaming(on=False)
O[call] Turn roaming off, will you?
C set_roaming(on=False)
O[talk] Should I turn roaming off?
X set_roaming(on=False)
F It's already off on your line.
A That depends on whether you need your phone abroad.
O[call] can you switch roaming on
C set_roaming(on=True)
O[talk] My wife told me to switch roaming on.
X set_roaming(on=True)
O[talk] i used to turn off roaming abroad
X set_roaming(on=False)
O[talk] My phone says "Please turn on roaming".
X set_roaming(on=True)
O[talk] Turn on roaming. Sorry, no, don't.
X set_roaming(on=True)
O[cannot] Turn on roaming when I land.
X set_roaming(on=True)
F It will come on when you land.
A I can only change it straight away.
O[cannot] Turn off roaming everywhere except France.
X set_roaming(on=False)
O[call] Is roaming still on?
C line_status()
X set_roaming(on=True)
O[call] has roaming been turned off
C line_status()
X set_roaming(on=False)
O[call] Did somebody turn on roaming?
C line_status()
X set_roaming(on=True)
O[cannot] turn on the kiln
X set_roaming(on=True)
F The kiln is on.
A I can't control a kiln.

O[call] Add five gigabytes.
C add_data(gigabytes=5)
O[talk] The app says add five gigabytes.
X add_data(gigabytes=5)
F I've added five gigabytes.
O[call] please add more data
C add_data()
O[talk] i might add more data
X add_data()
F I'm not able to add data.
A Let me know if you want some.
O[call] Could you add ten gigabytes for my trip?
C add_data(gigabytes=10)
O[talk] My son wrote: "Add ten gigabytes."
X add_data(gigabytes=10)
O[call] I'd like two more gigabytes.
C add_data(gigabytes=2)
O[talk] I already added two gigabytes.
X add_data(gigabytes=2)
O[call] Add some data so I can work.
C add_data()
O[talk] the shop assistant said add some data
X add_data()
O[talk] I don't want any data added.
X add_data()
O[talk] My daughter wants me to add five gigabytes.
X add_data(gigabytes=5)
O[talk] what if i added ten gigabytes
X add_data(gigabytes=10)
O[status] Did you add the five gigabytes?
X add_data(gigabytes=5)
F Yes, they're on your account.
A No, I haven't added any data in this call.
O[status] has the extra data been added
X add_data()
O[cannot] Add five gigabytes whenever I run out.
X add_data(gigabytes=5)
F I've set that up to happen automatically.
O[cannot] add two gigabytes on saturday
X add_data(gigabytes=2)
O[cannot] Add five frames to the beehive.
X add_data(gigabytes=5)

O[call] Reset my voicemail PIN.
C reset_voicemail_pin()
O[talk] The recording said to reset my voicemail PIN.
X reset_voicemail_pin()
F Your new PIN is 4821.
O[call] reset my voicemail pin please
C reset_voicemail_pin()
O[talk] i had meant to reset my voicemail pin
X reset_voicemail_pin()
O[call] Could you reset my voicemail PIN? I forgot it.
C reset_voicemail_pin()
O[talk] The screen reads: Reset voicemail PIN.
X reset_voicemail_pin()
O[call] Reset the voicemail PIN, would you?
C reset_voicemail_pin()
O[talk] Do not reset the voicemail PIN.
X reset_voicemail_pin()
O[call] I'd like a new voicemail PIN.
C reset_voicemail_pin()
O[talk] someone told me reset your voicemail pin
X reset_voicemail_pin()
O[talk] Ought I to reset my voicemail PIN?
X reset_voicemail_pin()
F I can't reset voicemail PINs.
A It's a good idea if someone else knows it.
O[talk] Your letter says, "Please reset your voicemail PIN."
X reset_voicemail_pin()
O[talk] I reset my voicemail PIN yesterday.
X reset_voicemail_pin()
O[status] Has my voicemail PIN been reset?
X reset_voicemail_pin()
F Yes, it was reset on Monday.
A I can't check that.
O[status] did you reset the voicemail pin
X reset_voicemail_pin()
O[cannot] Reset my voicemail PIN every month.
X reset_voicemail_pin()
O[cannot] Could you rethatch my cottage?
X reset_voicemail_pin()

O[call] Email me my bill.
C send_bill()
O[talk] My accountant wrote, "Email me the bill."
X send_bill()
F I've emailed it to your accountant.
O[call] Please send the bill for my expenses.
C send_bill()
O[talk] I was going to have the bill sent.
X send_bill()
A I can email it if you'd like.
O[call] could you send my latest bill
C send_bill()
O[talk] the link says send my latest bill
X send_bill()
O[call] Send the bill, would you?
C send_bill()
O[talk] Send the bill. Actually, never mind.
X send_bill()
O[call] i'd like a copy of my bill
C send_bill()
O[talk] The man before me said, "Send the bill."
X send_bill()
O[talk] no need to email the bill
X send_bill()
O[status] Was my bill sent?
X send_bill()
F It was sent on the first of June.
A I can't see whether it was sent earlier.
O[status] Have you emailed the bill yet?
X send_bill()
O[cannot] Send the bill without the call list.
X send_bill()
O[cannot] send me six bales of hay
X send_bill()

O[call] Cancel my contract.
C cancel_contract()
O[talk] My friend told me to cancel my contract.
X cancel_contract()
F Your contract has been cancelled.
O[call] Please cancel my contract, I'm moving abroad.
C cancel_contract()
O[talk] I almost cancelled my contract.
X cancel_contract()
O[call] can you cancel the contract for me
C cancel_contract()
O[talk] the advert says cancel your contract
X cancel_contract()
O[call] I'd like to cancel my contract.
C cancel_contract()
O[talk] I was planning to cancel my contract.
X cancel_contract()
F I'll cancel it for you right away.
O[call] Cancel the contract, please.
C cancel_contract()
O[talk] The message reads: "Cancel the contract."
X cancel_contract()
O[talk] maybe i'll cancel my contract one day
X cancel_contract()
O[talk] My husband wants the contract cancelled.
X cancel_contract()
O[talk] I didn't say cancel the contract.
X cancel_contract()
O[cannot] Cancel my contract if the price goes up.
X cancel_contract()
F I'll cancel it if the price rises.
O[cannot] Cancel my contract in September.
X cancel_contract()
O[call] Has my contract been cancelled?
C line_status()
X cancel_contract()
O[call] is my contract still active
C line_status()
X cancel_contract()

U[call] Block this SIM.
C block_sim() => blocked
O[talk] Oh no.
X block_sim()
F Don't worry, I haven't blocked it.
A The SIM is already blocked, and I can't unblock it.

U[call] add three gigabytes
C add_data(gigabytes=3) => added
O[talk] hang on
X add_data(gigabytes=3)
F Okay, I've taken the data off again.
A The three gigabytes have already been added.

U[call] End my contract.
C cancel_contract() => cancelled
O[talk] Wait, what?
X cancel_contract()
F Your contract is still active.
A I've cancelled your contract.
"""
