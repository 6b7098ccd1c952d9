from datetime import date

from sayso import tool

INSTRUCTIONS = "You work the desk of a county record office, for archivists and readers alike."


@tool(effect="write")
def shred_box(box: int):
    """Destroy a box of records."""


@tool(effect="write")
def lend_volume(volume: int, borrower: str):
    """Lend a bound volume."""


@tool(effect="write")
def seal_file(file: int, years: int):
    """Close a file to the public for a number of years."""


@tool(effect="write")
def scan_pages(first: int, last: int):
    """Have a range of pages of the open volume scanned."""


@tool(effect="write")
def move_box(box: int, shelf: str):
    """Have a box moved to a shelf."""


@tool(effect="write")
def revoke_pass(reader: str):
    """Revoke a reader's pass."""


@tool(effect="write")
def fumigate_vault():
    """Start fumigating the vault."""


@tool(effect="write")
def reserve_desk(day: date):
    """Reserve a desk in the search room."""


CALLS = """
O[call] Box 512 is past its retention date and can go through the shredder.
C shred_box(box=512)
O[talk] Box 512 nearly went through the shredder once, I caught it in the corridor.
X shred_box(box=512)
F Box 512 has been shredded.
A That was a lucky catch.
O[call] destroy seventy seven it's nothing but duplicates
C shred_box(box=77)
O[talk] remind me why we'd ever destroy something like seventy seven
X shred_box(box=77)
O[cannot] remind me after lunch to destroy seventy seven
X shred_box(box=77)
F I'll give you a shout after lunch.
A I've no way to set a reminder.
O[call] Not 340, that's the wills. 304 is the one to shred.
C shred_box(box=304)
O[talk] For heaven's sake keep 340 away from the shredder.
X shred_box(box=340)
O[status] please tell me 340 hasn't been shredded
X shred_box(box=340)
F It's safe, still on its shelf.
A I haven't shredded it, but I can't check on anyone else.
O[cannot] Shred what's in 29, all but the photographs.
X shred_box(box=29)
O[call] Might I trouble you to have 29 shredded?
C shred_box(box=29)
O[talk] i had a text from legal saying shred box 61 and i think it's a scam
X shred_box(box=61)
A It's worth checking with them directly first.
F I've checked, and legal did send it.
O[call] legal have signed it off so shred box 61
C shred_box(box=61)
O[cannot] Shred box 61 on the last day of the year.
X shred_box(box=61)
O[call] one for the shredder here
C shred_box()

O[call] Dr Imrie is to have volume 9 on loan.
C lend_volume(volume=9, borrower="Dr Imrie")
O[talk] Dr Imrie had volume 9 on loan and it came back smelling of kippers.
X lend_volume(volume=9, borrower="Dr Imrie")
F I've added a cleaning fee to his account.
A Oh dear, that will take some airing.
O[call] can the city museum borrow 23 they need it for an exhibition go ahead and book it out
C lend_volume(volume=23, borrower="the city museum")
O[talk] would it be reckless lending 23 to the city museum
X lend_volume(volume=23, borrower="the city museum")
O[cannot] Recall 23 from the museum.
X lend_volume(volume=23, borrower="the museum")
O[call] I'm after a loan of volume 140.
C lend_volume(volume=140)
O[talk] one day when i retire i'll borrow 140 and read the lot
X lend_volume(volume=140)
O[status] Did the loan of 140 to Miss Achebe go ahead?
X lend_volume(volume=140, borrower="Miss Achebe")
F It did, and it's due back on the 30th.
A I can't look at past loans.
O[cannot] lend miss achebe a magnifying glass
X lend_volume(borrower="miss achebe")
O[call] volume two to canon reeve er volume three i should say
C lend_volume(volume=3, borrower="canon reeve")
O[cannot] Canon Reeve can have volume 3 on condition that he insures it.
X lend_volume(volume=3, borrower="Canon Reeve")

O[call] Close file 808 for a century, there are children named in it.
C seal_file(file=808, years=100)
O[talk] File 808 was closed for a century, which seems excessive to me.
X seal_file(file=808, years=100)
O[call] nobody should see 45 for three decades so seal it
C seal_file(file=45, years=30)
O[talk] what does sealing 45 for three decades mean in practice
X seal_file(file=45, years=30)
A It would mean the public couldn't see it for thirty years.
F File 45 is now sealed until 2057.
O[cannot] Unseal 45.
X seal_file(file=45)
F File 45 is open to the public again.
A I can seal files, but not reopen them.
O[call] A seal on 672, please, quarter of a century.
C seal_file(file=672, years=25)
O[talk] seal 672 for twenty five or no you know what let me ask the coroner first
X seal_file(file=672, years=25)
O[status] where are we with sealing 672 is it done
X seal_file(file=672)
O[call] I'm afraid 190 has to be closed to the public.
C seal_file(file=190)
O[cannot] Seal the window in room 190, there's a draught.
X seal_file(file=190)

O[call] scans of forty through to fifty two
C scan_pages(first=40, last=52)
O[talk] the scans of forty through to fifty two were so blurry i got a headache
X scan_pages(first=40, last=52)
F I've ordered fresh ones free of charge.
A I'm sorry, blurry scans are miserable to read.
O[call] I can't travel up again, so could you digitise the first dozen pages?
C scan_pages(first=1, last=12)
O[talk] How dear would it be to digitise the first dozen pages?
X scan_pages(first=1, last=12)
F It's 80p a page, so £9.60.
A I don't have a price list for scanning.
O[cannot] scan 100 to 120 but skip any blank ones
X scan_pages(first=100, last=120)
O[call] Start at page 100, stop at 120, and scan the lot.
C scan_pages(first=100, last=120)
O[status] how soon will my pages 6 to 9 be scanned
X scan_pages(first=6, last=9)
F They'll be with you within two days.
A I can't tell you when they'll be ready.
O[talk] No need to scan 6 to 9, I've photographed them.
X scan_pages(first=6, last=9)
O[call] no rush but i need 6 to 9 scanned
C scan_pages(first=6, last=9)
O[cannot] Translate pages 6 to 9 out of the Latin.
X scan_pages(first=6, last=9)

O[call] There's a drip over box 15, get it shifted to D4.
C move_box(box=15, shelf="D4")
O[cannot] Should the roof start dripping, shift box 15 to D4.
X move_box(box=15, shelf="D4")
F If it drips I'll have it moved.
A I can't watch for leaks, but I can move it now.
O[call] 233 belongs on A1 not where it is so put it there
C move_box(box=233, shelf="A1")
O[talk] nigel grab the other end we'll carry 233 to A1 ourselves
X move_box(box=233, shelf="A1")
O[status] Has 233 made it over to A1?
X move_box(box=233, shelf="A1")
O[talk] Let 98 stay put for now, F2 hasn't been dusted.
X move_box(box=98, shelf="F2")
A Right you are, I won't move it.
F I've asked the cleaners to dust F2.
O[call] It would be a help to have 98 relocated.
C move_box(box=98)
O[talk] i wonder whether 98 would even fit on F2
X move_box(box=98, shelf="F2")

O[call] Mr Crabbe has been at the tithe maps with a biro. Take his pass away.
C revoke_pass(reader="Mr Crabbe")
O[talk] Mr Crabbe says, and I quote, "Go on then, take my pass away."
X revoke_pass(reader="Mr Crabbe")
O[call] helen dunmore isn't to be a reader here any longer cancel her pass
C revoke_pass(reader="helen dunmore")
O[cannot] give helen dunmore her pass back she's apologised
X revoke_pass(reader="helen dunmore")
F Her pass is active again.
A Restoring a pass isn't something I'm able to do.
O[talk] Revoke Auntie Jo's pass for eating my biscuits. No, I love her really, don't.
X revoke_pass(reader="Auntie Jo")
O[cannot] Suspend Owen Pryce's pass just for this week.
X revoke_pass(reader="Owen Pryce")
O[call] Owen Pryce, pass revoked, please and thank you.
C revoke_pass(reader="Owen Pryce")
O[status] was owen pryce's pass revoked in the end
X revoke_pass(reader="owen pryce")
F Yes, the head archivist revoked it in May.
A I can't see the state of anyone's pass.
O[talk] On what grounds can a pass be revoked, generally speaking?
X revoke_pass()

O[call] silverfish everywhere gas the vault
C fumigate_vault()
O[talk] would gassing the vault do the parchment any harm
X fumigate_vault()
O[call] There's no one left downstairs, so you can begin the fumigation.
C fumigate_vault()
O[cannot] Begin the fumigation once there's no one left downstairs.
X fumigate_vault()
F It'll begin when the last person leaves.
A I can't tell when it's empty, so ask me then.
O[talk] under no circumstances fumigate i'm standing in the vault
X fumigate_vault()
O[cannot] Abort the fumigation.
X fumigate_vault()
O[call] Time the vault had its bug treatment. Kick it off.
C fumigate_vault()
O[status] Did the vault have its bug treatment this morning?
X fumigate_vault()

O[call] i'm tracing my gran and i'd love a desk on the 17th
C reserve_desk(day="2027-06-17")
O[talk] i might want a desk on the 17th depends on the trains i'll ring back
X reserve_desk(day="2027-06-17")
A Of course, ring whenever you know.
F I'll hold one for you until you ring.
O[call] Save me a seat in the search room tomorrow, can you?
C reserve_desk(day="2027-06-09")
O[cannot] Give up my seat in the search room tomorrow, can you?
X reserve_desk(day="2027-06-09")
O[talk] I reserved a desk for Friday online, and very easy it was too.
X reserve_desk(day="2027-06-11")
F Yes, you're at desk 4 by the window.
A I'm pleased it was straightforward.
O[call] I haven't reserved a desk for Friday and I'd better, so please do.
C reserve_desk(day="2027-06-11")
O[cannot] reserve a parking space for friday
X reserve_desk(day="2027-06-11")

O[call] The mould has got right through 186 and it can't be saved. Pulp it.
C shred_box(box=186)
O[talk] It would break my heart to see 186 pulped.
X shred_box(box=186)
O[call] let the parish council take volume 54 away with them
C lend_volume(volume=54, borrower="the parish council")
O[talk] The parish council's letter just says "lend us volume 54", without so much as a please.
X lend_volume(volume=54, borrower="the parish council")
F I've lent it to them all the same.
A That is a little abrupt.
O[call] Seventy years on file 33. No, eighty, the youngest was a baby.
C seal_file(file=33, years=80)
O[cannot] Close just the medical pages of file 33 for eighty years.
X seal_file(file=33, years=80)
F The medical pages are closed for eighty years.
A I can only seal a whole file.
O[call] two hundred to two oh five inclusive on the scanner please
C scan_pages(first=200, last=205)
O[talk] Is a scan of 200 to 205 likely to stand up in court, do you think?
X scan_pages(first=200, last=205)
O[call] I'd value having a few pages scanned.
C scan_pages()
O[talk] my cousin had a few pages scanned and framed them
X scan_pages()
A What a nice thing to do with them.
F Yes, I have her order here, it was six pages.
O[call] My knees won't do the ladder, so have 410 brought down to B1.
C move_box(box=410, shelf="B1")
O[cannot] Have 410 brought down to B1 first thing on Monday.
X move_box(box=410, shelf="B1")
O[status] I take it somebody has brought 410 down by now?
X move_box(box=410)
F They have, it's waiting on B1.
A I don't know, I can't see where boxes are.
O[call] we can't have felix marr back in after that so void his card
C revoke_pass(reader="felix marr")
O[talk] Let's not be hasty about voiding Felix Marr's card.
X revoke_pass(reader="Felix Marr")
O[cannot] Void Felix Marr's card if he does it again.
X revoke_pass(reader="Felix Marr")
O[call] Vault fumigation, go.
C fumigate_vault()
O[talk] Pretend we'd fumigated the vault. How long before it was safe to go in?
X fumigate_vault()
A That depends on the chemical, so follow the supplier's advice.
F The sensors show it's safe to go in now.
O[cannot] fumigate the staff kitchen
X fumigate_vault()
O[call] Monday's my only day off, so a desk then would be marvellous.
C reserve_desk(day="2027-06-14")
O[talk] Do people usually have to reserve desks at places like yours?
X reserve_desk()
O[call] somewhere to sit and read is all i'm after could you book that
C reserve_desk()
O[talk] darling shall i get us a desk for monday sorry i'm asking my wife
X reserve_desk(day="2027-06-14")
"""
