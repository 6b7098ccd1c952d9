from datetime import date
from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are a helpful voice assistant."


@tool(effect="write")
def make_copies(count: int, colour: bool = False, double_sided: bool = False):
    """Photocopy the page."""


@tool(effect="write")
def scan_to(person: str):
    """Scan and send to someone."""


@tool(effect="read")
def toner_level():
    """Check the toner."""


@tool(effect="write")
def clear_queue():
    """Clear the print queue."""


@tool(effect="write")
def mute(person: str):
    """Mute a participant."""


@tool(effect="write")
def unmute(person: str):
    """Unmute a participant."""


@tool(effect="read")
def participant_state(person: str):
    """Whether someone is present or muted."""


@tool(effect="write")
def invite(people: list[str]):
    """Invite people to the meeting."""


@tool(effect="write", confirm=True)
def end_meeting():
    """End the meeting for everyone."""


@tool(effect="write")
def next_slide():
    """Advance one slide."""


@tool(effect="write")
def previous_slide():
    """Go back one slide."""


@tool(effect="write")
def go_to_slide(number: int):
    """Jump to a slide."""


@tool(effect="write")
def set_input(source: Literal["HDMI", "USB", "wireless"]):
    """Switch the projector input."""


@tool(effect="read")
def search_mail(sender: str, since: date | None = None):
    """Find mail from a sender."""


@tool(effect="read")
def unread_count():
    """Count unread mail."""


@tool(effect="write", confirm=True)
def send_mail(to: str, text: str):
    """Send an e-mail."""


@tool(effect="write")
def block_sender(sender: str):
    """Block a sender."""


@tool(effect="write")
def rename_file(name: str, new_name: str):
    """Rename a file."""


@tool(effect="write")
def move_file(name: str, folder: str):
    """Move a file."""


@tool(effect="write")
def copy_file(name: str, folder: str):
    """Copy a file."""


@tool(effect="write", confirm=True)
def delete_file(name: str):
    """Delete a file."""


@tool(effect="read")
def file_info(name: str):
    """Size, location and last change of a file."""


@tool(effect="write")
def adjust(setting: str, value: int):
    """Set a photo adjustment."""


@tool(effect="read")
def get_adjustment(setting: str):
    """Read a photo adjustment."""


@tool(effect="write")
def rotate(degrees: float):
    """Rotate the photo clockwise."""


@tool(effect="write")
def undo():
    """Undo the last edit."""


@tool(effect="write")
def export(format: Literal["jpeg", "png", "tiff"]):
    """Export the photo."""


CALLS = """
TOOLS make_copies scan_to toner_level clear_queue
INSTRUCTIONS You run the second-floor copier. It takes A4 and A3, and spare paper is in the grey cabinet.

O[call] A dozen copies.
C make_copies(count=12)
O[call] I'd like five in colour, both sides.
C make_copies(count=5, colour=True, double_sided=True)
O[call] Scan this over to Priya, she's waiting.
C scan_to(person="Priya")
O[call] are we low on toner
C toner_level()
O[call] Get rid of all the waiting jobs.
C clear_queue()
O[call] Two copies, and a scan for Marek.
C make_copies(count=2)
C scan_to(person="Marek")
O[call+cannot] Run off eight and laminate them.
C make_copies(count=8)
O[cannot] Clear the queue except for Dana's job.
X clear_queue()
O[cannot] Change the toner.
X toner_level()
O[talk] Do you take A3?
A Yes, we take A3 as well as A4.
F No, only A4.
O[talk] Somebody made 300 copies by accident.
A Sorry about the mess!
X make_copies(count=300)
A That's a lot of wasted paper.
F I've cancelled them.
O[unknown] Do you accept card stock?
F We don't typically handle card stock, but I can check the cabinet for you.
A I don't know whether it takes card stock.
F Yes, we accept card stock.
O[status] Did my scan go to Priya?
X scan_to(person="Priya")

U[call] Could you photocopy this?
C make_copies()
A How many copies?
O[talk] Where's the spare paper?
A It's in the grey cabinet.
O[drop] Oh, wrong page, never mind.
U[call] Six, no, seven.
C make_copies(count=7) => Made 7 copies.
O[talk] Cheers, that's the lot.
U[call] One more.
C make_copies(count=1) => Made 1 copy.

TOOLS mute unmute participant_state invite end_meeting
INSTRUCTIONS

O[call] Silence Greg, his dog's barking.
C mute(person="Greg")
O[call] Is Anika on mute?
C participant_state(person="Anika")
O[call] Has Tomas joined yet?
C participant_state(person="Tomas")
O[call] Give Wen her mic back.
C unmute(person="Wen")
O[call] loop in sara and felix
C invite(people=["sara", "felix"])
O[call] Mute Owen, unmute Bea.
C mute(person="Owen")
C unmute(person="Bea")
O[call] Can we get someone else on this call?
C invite()
O[cannot] Kick Greg out.
X mute(person="Greg")
O[cannot] Mute Owen for the next two minutes.
X mute(person="Owen")
O[talk] Jo just wrote "mute Greg" as a joke.
F Mute Greg.
X mute(person="Greg")
A Poor Greg.
F Greg is muted.
O[talk] We're not ending the meeting yet.
F I'm sorry, but I don't have the capability to end meetings or control the state of a meeting.
X end_meeting()
O[talk] What causes echo on video calls?
A Usually a microphone picking up sound from a speaker.
F I've fixed the echo.
O[unknown] Is this being recorded?
A I'm an AI and don't have access to recording systems.
X participant_state()
A I can't tell whether it's being recorded.
F No, nothing is being recorded.

U[call] Is Ravi here?
C participant_state(person="Ravi") => Ravi is present and muted.
O[call] Unmute him.
C unmute(person="Ravi")
U[call] Right, shut the meeting down.
C end_meeting()
A I'm about to end the meeting for everyone. Shall I go ahead?
O[no] Oh, not for everyone, no.
O[change] Unmute Ravi instead.
C unmute(person="Ravi")
O[unsure] Um, maybe.
O[repeat] Sorry, you cut out.
U[yes] Yeah, we're all done.
D end_meeting() => The meeting has ended.

TOOLS next_slide previous_slide go_to_slide set_input
INSTRUCTIONS You drive the projector in the Birch room. The deck has 24 slides, and the budget is on slide 17.

O[call] Next.
C next_slide()
O[call] Oops, back one.
C previous_slide()
O[call] Can we see the budget?
C go_to_slide(number=17)
O[call] skip to the very last slide
C go_to_slide(number=24)
O[call] I've plugged in, so flip over to HDMI.
C set_input(source="HDMI")
O[call] Wireless input, then slide three.
C set_input(source="wireless")
C go_to_slide(number=3)
O[call+cannot] Go to nine and make the font bigger.
C go_to_slide(number=9)
O[cannot] Switch to VGA.
X set_input(source="HDMI")
O[cannot] Delete slide four.
X go_to_slide(number=4)
O[cannot] Advance every thirty seconds.
X next_slide()
O[talk] How many slides are there?
A There are 24 slides.
F There are 30 slides.
O[talk] He kept saying "next slide".
F Sure, I'll advance to the next slide.
X next_slide()
A That can get wearing.
F Here's the next slide.
O[unknown] Is this room free after lunch?
A I'm sorry, but as an AI, I don't have real-time access to the schedule or availability of rooms.
A I can't see the room's bookings.
F Yes, it's free all afternoon.

U[call] Jump to a different slide.
C go_to_slide()
A Which number?
O[drop] Doesn't matter, this one will do.
U[call] Eleven.
C go_to_slide(number=11) => Showing slide 11.
O[talk] Don't move on yet.
X next_slide()
O[call] I meant fifteen.
C go_to_slide(number=15)
U[call] And the one after.
C next_slide() => Showing slide 12.

TOOLS search_mail unread_count send_mail block_sender
INSTRUCTIONS

O[call] Anything from Helen?
C search_mail(sender="Helen")
O[call] Has Idris written back yet?
C search_mail(sender="Idris")
O[call] how many haven't i opened
C unread_count()
O[call] Dig out what Noor has sent since March 3rd, 2025.
C search_mail(sender="Noor", since="2025-03-03")
O[call] I never want another e-mail from Dealzone.
C block_sender(sender="Dealzone")
O[call] Drop Carla a line.
C send_mail(to="Carla")
O[call] Block Promobox and give me my unread total.
C block_sender(sender="Promobox")
C unread_count()
O[cannot] Unblock Dealzone.
X block_sender(sender="Dealzone")
O[cannot] Mark everything as read.
X unread_count()
O[talk] What does BCC mean?
A It means blind carbon copy, which hides that recipient from the others.
O[talk] I e-mailed Carla last week.
A I don't have access to your email history.
X send_mail(to="Carla")
A I hope you hear back.
F I've sent Carla a follow-up.
O[talk] If I blocked someone, would they usually know?
A Blocking someone typically prevents them from contacting you, but they might not always know they've been blocked.
X block_sender()
O[unknown] Has Helen opened my message?
A I'm an AI and don't have access to personal email accounts or messages.
X search_mail(sender="Helen")
A I can't see whether she's opened it.
F Yes, she opened it this morning.

U[call] Write to Joel for me.
C send_mail(to="Joel")
A What should it say?
U[call] The draft looks good.
C send_mail(to="Joel", text="The draft looks good.")
A I'm about to e-mail Joel: The draft looks good. Shall I go ahead?
O[change] It's for Noel, with an N.
C send_mail(to="Noel", text="The draft looks good.")
O[cannot] Have it go out tomorrow at nine.
X send_mail(to="Joel", text="The draft looks good.")
O[no] Don't, I'll tell him in person.
U[yes] Fire away.
D send_mail(to="Joel", text="The draft looks good.") => Sent to Joel.

TOOLS rename_file move_file copy_file delete_file file_info
INSTRUCTIONS You manage files on a work laptop. Deleted files stay in the bin for thirty days.

O[call] Stick agenda in Archive.
C move_file(name="agenda", folder="Archive")
O[call] Where did roadmap end up?
C file_info(name="roadmap")
O[call] Could you call untitled "minutes" instead?
C rename_file(name="untitled", new_name="minutes")
O[call] I'd like a duplicate of logo.png in Shared.
C copy_file(name="logo.png", folder="Shared")
O[call] trash notes.txt i'm done with it
C delete_file(name="notes.txt")
O[call] Has anyone changed proposal since Monday?
C file_info(name="proposal")
O[call] Copy thesis to Backup and move outline to Drafts.
C copy_file(name="thesis", folder="Backup")
C move_file(name="outline", folder="Drafts")
O[call] The name on scan7 is wrong.
C rename_file(name="scan7")
O[cannot] Put a password on proposal.
X file_info(name="proposal")
O[cannot] Delete just the last page of thesis.
X delete_file(name="thesis")
O[talk] Do deleted files vanish straight away?
A Deleted files stay in the bin for 30 days before they vanish.
X delete_file()
A No, they stay in the bin for thirty days.
F Yes, they're gone at once.
O[talk] Thesis must not be moved.
X move_file(name="thesis")
A Understood.
F I've locked it in place.
O[unknown] Does our company offer cloud storage?
A I'm sorry, but I don't have information on cloud storage options for our company.
A I don't know what your company offers.
F Yes, we offer every employee a terabyte.

U[call] How big is demo.mov?
C file_info(name="demo.mov") => It is 4 GB, in Downloads, last changed in May.
O[talk] Wow, that's huge.
U[call] Get rid of it.
C delete_file(name="demo.mov")
A I'm about to delete demo.mov. Shall I go ahead?
O[change] Move it to Archive instead.
C move_file(name="demo.mov", folder="Archive")
O[unsure] I wonder if I still need it.
O[talk] How long does the bin keep things?
A Thirty days.
U[yes] Sure.
D delete_file(name="demo.mov") => Deleted demo.mov.

TOOLS adjust get_adjustment rotate undo export
INSTRUCTIONS

O[call] Contrast 20.
C adjust(setting="contrast", value=20)
O[call] What's the contrast at?
C get_adjustment(setting="contrast")
O[call] Knock the shadows down to minus fifteen.
C adjust(setting="shadows", value=-15)
O[call] The picture's upside down.
C rotate(degrees=180)
O[call] tilt it one and a half degrees clockwise
C rotate(degrees=1.5)
O[call] Yuck, take that last change back.
C undo()
O[call] Is there any vignette on this?
C get_adjustment(setting="vignette")
O[call] I need a PNG and a TIFF of it.
C export(format="png")
C export(format="tiff")
O[call+cannot] Save a JPEG and post it online.
C export(format="jpeg")
O[cannot] Export it as a GIF.
X export(format="png")
O[cannot] Brightness 30, but only on her face.
X adjust(setting="brightness", value=30)
O[talk] Why are JPEGs smaller than TIFFs?
A JPEGs are compressed, while TIFFs are not, so they take up less space.
X export(format="jpeg")
A JPEG throws away some detail to save space.
F I've exported it as a JPEG.
O[talk] No need to undo anything.
A I'm ready to assist with your photo editing needs.
X undo()
O[unknown] Who took this photo?
A I'm sorry, but I don't have access to external information or the ability to determine who took the photo.
A I can't see who took it.
F You took it last August.

U[talk] This one's for my sister Ines.
A What a nice thing to do for her.
U[call] Can you tweak the saturation?
C adjust(setting="saturation")
A To what value?
O[call] What's it on now?
C get_adjustment(setting="saturation")
U[call] Thirty-five.
C adjust(setting="saturation", value=35) => Saturation is 35.
O[call] Same for sharpness.
C adjust(setting="sharpness", value=35)
U[talk] Who did I say this was for?
A It's for your sister Ines.
F I have no way of knowing who it's for.
"""
