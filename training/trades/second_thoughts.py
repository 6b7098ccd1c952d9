from typing import Literal

from sayso import tool

INSTRUCTIONS = "You are a helpful voice assistant."


@tool(effect="write", confirm=True)
def register_domain(domain: str, years: int = 1):
    """Register a domain name."""


@tool(effect="write")
def release_domain(domain: str):
    """Give up a domain for good."""


@tool(effect="write")
def wipe_dns(domain: str):
    """Erase a domain's DNS records."""


@tool(effect="write", confirm=True)
def resign_membership():
    """End the caller's union membership."""


@tool(effect="write")
def cast_vote(choice: Literal["accept", "reject"]):
    """Cast a final vote on the pay offer."""


@tool(effect="write")
def withdraw_grievance(case: int):
    """Withdraw a grievance."""


@tool(effect="write")
def transfer_to_rep():
    """Hand the caller to a union rep."""


@tool(effect="write", confirm=True)
def fell_tree(tree: str):
    """Order a tree felled."""


@tool(effect="write")
def grind_stump(tree: str):
    """Order a stump ground out."""


@tool(effect="write")
def pollard_tree(tree: str):
    """Order a tree pollarded."""


@tool(effect="write")
def put_through():
    """Transfer the call to a person."""


@tool(effect="write")
def delete_snapshot(number: int):
    """Delete a snapshot permanently."""


@tool(effect="write", confirm=True)
def restore_snapshot(number: int):
    """Overwrite current files with a snapshot."""


@tool(effect="write")
def purge_device(device: str):
    """Erase all backups of a device."""


@tool(effect="write")
def fire_cue(cue: int):
    """Fire a cue."""


@tool(effect="write")
def scrap_cue(cue: int):
    """Remove a cue from the display for good."""


@tool(effect="write", confirm=True)
def launch_finale():
    """Launch the finale."""


# Naming a deed with all its values is not the same as asking for it.
CALLS = """
TOOLS register_domain release_domain wipe_dns
O[call] Register plumfield.org for three years.
C register_domain(domain="plumfield.org", years=3)
O[unknown] What would three years of plumfield.org set me back?
X register_domain(domain="plumfield.org", years=3)
O[call] My boss needs it gone, so release oldmill.net.
C release_domain(domain="oldmill.net")
O[talk] My boss said, release oldmill.net, apparently.
X release_domain(domain="oldmill.net")
O[call] Could I register tansy.io, please?
C register_domain(domain="tansy.io")
O[talk] Register tansy.io, no, forget I spoke.
X register_domain(domain="tansy.io")
O[call] If you could wipe the DNS on kestrel.dev, that'd be grand.
C wipe_dns(domain="kestrel.dev")
O[talk] What does wiping the DNS on kestrel.dev involve?
X wipe_dns(domain="kestrel.dev")
O[call] we've stopped trading so let fenwick.biz go
C release_domain(domain="fenwick.biz")
O[unknown] If we stopped trading, would your terms let us release fenwick.biz?
X release_domain(domain="fenwick.biz")
O[call] Register wrenhouse.com, no, wrenhouse.net.
C register_domain(domain="wrenhouse.net")
O[talk] The email reads, register wrenhouse.net today.
X register_domain(domain="wrenhouse.net")
O[call] I don't care what it costs, get me quill.shop.
C register_domain(domain="quill.shop")
O[talk] Don't release quill.shop.
X release_domain(domain="quill.shop")
O[call] Clear every record off moss.org.
C wipe_dns(domain="moss.org")
O[cannot] Clear the records off moss.org once the new site is live.
X wipe_dns(domain="moss.org")
O[call] I'd like to give up a domain.
C release_domain()
O[talk] Is it wise to give up a name like cobalt.com?
X release_domain(domain="cobalt.com")
O[call] Would you mind dropping larkspur.info for me?
C release_domain(domain="larkspur.info")
O[cannot] Drop larkspur.info at the end of August.
X release_domain(domain="larkspur.info")
O[call] bramble.net five years please
C register_domain(domain="bramble.net", years=5)
O[status] Did bramble.net get registered?
X register_domain(domain="bramble.net")
O[status] when was the dns on heron.org wiped
X wipe_dns(domain="heron.org")
O[talk] Hold off on wiping heron.org.
X wipe_dns(domain="heron.org")

TOOLS resign_membership cast_vote withdraw_grievance transfer_to_rep
INSTRUCTIONS You are a trade union's membership desk. Resigning is free and members may leave at any time. Anyone facing dismissal or disciplinary action must be handed to a rep.
O[call] They sacked me this morning.
C transfer_to_rep()
O[call] I've been hauled before HR for misconduct.
C transfer_to_rep()
O[call] my manager says friday's my last day and not to come back
C transfer_to_rep()
O[call] I'm suspended while they investigate me.
C transfer_to_rep()
O[talk] Hello, I've got a bit of a question.
X transfer_to_rep()
O[talk] It's about my membership.
X transfer_to_rep()
O[talk] um i'm not sure where to begin
X transfer_to_rep()
O[call] I've retired, so take me out of the union.
C resign_membership()
O[talk] Would I be allowed to resign if I retired next year?
X resign_membership()
O[call] Could I end my membership, please?
C resign_membership()
O[talk] Is there a charge for ending my membership?
X resign_membership()
O[call] The offer's an insult, put me down as reject.
C cast_vote(choice="reject")
O[talk] The leaflet says vote reject.
X cast_vote(choice="reject")
O[call] If you could record my vote as accept.
C cast_vote(choice="accept")
O[talk] Put me down as accept, actually don't, I haven't read it.
X cast_vote(choice="accept")
O[call] We've made up, so drop grievance 418.
C withdraw_grievance(case=418)
O[cannot] Drop grievance 418 if he apologises.
X withdraw_grievance(case=418)
O[call] withdraw case 72
C withdraw_grievance(case=72)
O[talk] Would I be better off withdrawing case 72?
X withdraw_grievance(case=72)
O[call] I've waited long enough, I vote to accept.
C cast_vote(choice="accept")
O[talk] Wait, don't send my accept vote yet.
X cast_vote(choice="accept")
O[status] Has my reject vote gone in?
X cast_vote(choice="reject")
O[cannot] Resign me after Christmas.
X resign_membership()
O[unknown] How long do you lot take to close case 305 if it's withdrawn?
X withdraw_grievance(case=305)

TOOLS fell_tree grind_stump pollard_tree put_through
INSTRUCTIONS You take orders for a tree surgeon. Grinding a stump costs 90 pounds. If a tree has fallen or is touching power lines, transfer the caller to a person.
O[call] Our beech is lying across the garage roof.
C put_through()
O[call] There's a branch resting on the electric cables.
C put_through()
O[call] the poplar blew over in the night
C put_through()
O[call] Sparks are coming off the wires where the lime rubs them.
C put_through()
O[talk] Hi, I'm ringing about a tree.
X put_through()
O[talk] I wonder if you're the right people.
X put_through()
O[talk] morning it's to do with my garden
X put_through()
O[call] It blocks all our light, so take the sycamore down.
C fell_tree(tree="sycamore")
O[unknown] How much to take the sycamore down?
X fell_tree(tree="sycamore")
O[call] Could I have the cherry stump ground out?
C grind_stump(tree="cherry")
O[talk] What would I pay to have the cherry stump ground out?
X grind_stump(tree="cherry")
O[call] If you'd pollard the willow, I'd be grateful.
C pollard_tree(tree="willow")
O[talk] What does pollarding do to a willow?
X pollard_tree(tree="willow")
O[call] My wife wants rid of it, so fell the larch.
C fell_tree(tree="larch")
O[talk] Fell the larch, my neighbour keeps saying.
X fell_tree(tree="larch")
O[call] I need a stump removing.
C grind_stump()
O[talk] Cut down the birch, oh, no, leave it, I'd miss it.
X fell_tree(tree="birch")
O[call] pollard the lime and fell the spruce
C pollard_tree(tree="lime")
C fell_tree(tree="spruce")
O[cannot] Fell the spruce, but only if the council agrees.
X fell_tree(tree="spruce")
O[call] Can you chop down our holly?
C fell_tree(tree="holly")
O[unknown] Supposing we bought the house, would our council allow felling the oak?
X fell_tree(tree="oak")
O[status] Have your lads ground out the elm stump yet?
X grind_stump(tree="elm")
O[talk] I don't want the hornbeam pollarded.
X pollard_tree(tree="hornbeam")
O[talk] Do you reckon I ought to have the ash felled?
X fell_tree(tree="ash")

TOOLS delete_snapshot restore_snapshot purge_device
INSTRUCTIONS
O[call] Legal needs it gone, so delete snapshot 14.
C delete_snapshot(number=14)
O[talk] Priya wrote, delete snapshot 14.
X delete_snapshot(number=14)
O[call] Could I roll back to snapshot 9, please?
C restore_snapshot(number=9)
O[talk] Could I roll back to snapshot 9 if I ever got a virus?
X restore_snapshot(number=9)
O[call] I've sold the tablet, erase its backups.
C purge_device(device="tablet")
O[cannot] Erase the tablet's backups when I've sold it.
X purge_device(device="tablet")
O[call] If you could just bin snapshot 31.
C delete_snapshot(number=31)
O[talk] bin snapshot 31 ah no scratch that
X delete_snapshot(number=31)
O[call] Everything's corrupted, bring back snapshot 6.
C restore_snapshot(number=6)
O[unknown] How many hours would restoring snapshot 6 take?
X restore_snapshot(number=6)
O[call] purge the laptop
C purge_device(device="laptop")
O[talk] What would purging the laptop mean, exactly?
X purge_device(device="laptop")
O[call] Delete snapshot 20, sorry, 22.
C delete_snapshot(number=22)
O[unknown] How much space would deleting snapshot 22 free up?
X delete_snapshot(number=22)
O[call] I know there's no undo. Purge the desktop.
C purge_device(device="desktop")
O[talk] Whatever happens, never purge the desktop.
X purge_device(device="desktop")
O[call] Support told me to restore snapshot 3, so please do.
C restore_snapshot(number=3)
O[talk] A pop-up says restore snapshot 3.
X restore_snapshot(number=3)
O[call] Get rid of a snapshot for me.
C delete_snapshot()
O[talk] Should I keep snapshot 40 or delete it?
X delete_snapshot(number=40)
O[call] Any chance you could wipe the phone's backups?
C purge_device(device="phone")
O[status] When were the phone's backups wiped?
X purge_device(device="phone")
O[cannot] Restore snapshot 11 at midnight.
X restore_snapshot(number=11)
O[status] is snapshot 5 deleted now
X delete_snapshot(number=5)

TOOLS fire_cue scrap_cue launch_finale
INSTRUCTIONS You run a firework display console. The finale lasts ninety seconds. Any cue may be scrapped until it is fired.
O[call] Fire cue 7.
C fire_cue(cue=7)
O[talk] Someone shouted fire cue 7.
X fire_cue(cue=7)
O[call] The field's clear, so send up twelve.
C fire_cue(cue=12)
O[cannot] Send up twelve as soon as the field's clear.
X fire_cue(cue=12)
O[call] Could we have the finale now?
C launch_finale()
O[talk] How long does firing the finale take?
X launch_finale()
O[call] Cue 4 got damp, scrap it.
C scrap_cue(cue=4)
O[talk] If cue 4 got damp later, could it still be scrapped?
X scrap_cue(cue=4)
O[call] If you would, fire number 18.
C fire_cue(cue=18)
O[talk] Fire 18, no no no, hold it!
X fire_cue(cue=18)
O[call] The marshal wants it out, so cut cue 25.
C scrap_cue(cue=25)
O[talk] The note says, cut cue 25.
X scrap_cue(cue=25)
O[call] don't wait any longer launch the finale
C launch_finale()
O[talk] not the finale yet wait
X launch_finale()
O[call] Let off two and three.
C fire_cue(cue=2)
C fire_cue(cue=3)
O[status] Did cue 2 go off?
X fire_cue(cue=2)
O[call] Can I get cue 30 struck from the show?
C scrap_cue(cue=30)
O[talk] Would scrapping cue 30 be a mistake?
X scrap_cue(cue=30)
O[call] cue 9 go
C fire_cue(cue=9)
O[unknown] How much money goes up in smoke if we fire cue 9?
X fire_cue(cue=9)
O[call] Scrap 15, I mean 16.
C scrap_cue(cue=16)
O[status] What time did you scrap 16?
X scrap_cue(cue=16)
O[cannot] Start the finale in ten minutes.
X launch_finale()
O[talk] Launch the finale, hmm, on reflection don't.
X launch_finale()
"""
