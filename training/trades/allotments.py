from datetime import date
from typing import Literal

from sayso import tool

INSTRUCTIONS = """You speak for the Cinder Bank Allotment Society, behind the old gasworks in Keighley. A full plot is 64
pounds a year and a half plot 36, due on the first of October. The gates are open from dawn to dusk, and the trading hut
on Sundays from 10 to 12. Hens are allowed, but no cockerels. Bonfires are banned from April to September, and sheds may
be no bigger than eight feet by six. Check a tenant's plot number and date of birth before anything to do with their
tenancy. Log any broken tap, gate or fence that a caller mentions. Put reports of theft or vandalism through to the site
secretary."""


@tool(effect="read")
def check_tenant(plot: int, born: date):
    """Confirm a tenant by plot number and date of birth."""


@tool(effect="read")
def rent_record():
    """Show the tenant's rent and payments."""


@tool(effect="write")
def join_waiting_list(name: str, phone: str, size: Literal["full", "half"] | None = None):
    """Add someone to the waiting list for a plot."""


@tool(effect="read")
def queue_position(name: str):
    """Find someone's place on the waiting list."""


@tool(effect="write", confirm=True)
def order_load(material: Literal["manure", "woodchip", "compost"], barrows: int):
    """Order a bulk material to the tenant's plot.

    Args:
        material: What to bring.
        barrows: How many barrow loads.
    """


@tool(effect="write")
def log_fault(thing: Literal["tap", "gate", "fence"], where: str | None = None):
    """Log something broken for the working party."""


@tool(effect="write", confirm=True)
def give_up_plot(last_day: date):
    """End the caller's tenancy."""


@tool(effect="write")
def site_secretary():
    """Put the caller through to the site secretary."""


CALLS = """
O[talk] What's the rent on a half plot these days?
X rent_record()
A A half plot is 36 pounds a year.
F It's 36 pounds a quarter.
O[unknown] how many years do folk usually wait
X queue_position()
A I don't know how long the wait is.
F It's about eighteen months at the moment.
U[call] We've only a back yard and I'd dearly love an allotment. Can I put my name down?
C join_waiting_list()
A Of course. What's your name?
O[call] just a half one mind and it's bashir akhtar
C join_waiting_list(name="bashir akhtar", size="half")
O[talk] Before I do, could I keep a few chickens?
A Yes, hens are allowed, but no cockerels.
F I'm afraid no livestock is allowed.
U[call] Philippa Greaves. G, R, E, A, V, E, S.
C join_waiting_list(name="Philippa Greaves")
A And your phone number?
O[drop] I don't like giving that out. I'll not bother, thanks.
U[call] oh double seven double oh nine hundred four one eight
C join_waiting_list(name="Philippa Greaves", phone="07700900418") => You're on the waiting list.
O[cannot] could you bump me up a bit i'm seventy four
X queue_position(name="Philippa Greaves")
A I'm sorry, I can't change the order of the list.
F I've marked you as a priority.
U[call] And how many are ahead of me?
C queue_position(name="Philippa Greaves") => {"position": 23, "joined": "2027-06-08"}
A You're number 23, so there are 22 ahead of you.
F You're number 23, so you should have a plot by spring.
U[talk] Ah well. Ta-ta, love.
A Goodbye, and good luck.

O[talk] I put six barrows of manure on in March and the rhubarb's gone mad.
X order_load(material="manure", barrows=6)
A It sounds as though it did the trick.
O[cannot] six barrows of gravel for my path please
X order_load(material="woodchip", barrows=6)
A I can only order manure, woodchip or compost.
F That's six barrows of gravel ordered.
U[call] i could use some muck for my bean trench
C order_load(material="manure")
A How many barrows?
O[talk] how much does a barrow hold roughly
X order_load(material="manure", barrows=1)
O[unknown] which farm's it from this year
F It's from Holme Farm, and it's well rotted.
U[call] half a dozen
C order_load(material="manure", barrows=6)
A I'm about to order 6 barrows of manure. Shall I go ahead?
O[change] compost'd be better come to think of it
C order_load(material="compost", barrows=6)
O[no] nay lad leave it
U[yes] aye go on
D order_load(material="manure", barrows=6) !? Check the tenant first.
A What are your plot number and date of birth?
O[call] Plot seventeen.
C check_tenant(plot=17)
O[repeat] speak up a bit i've not got my hearing aid in
U[call] seventeen and it's the third of february nineteen fifty one
C check_tenant(plot=17, born="1951-02-03") => Thank you, Mr Ackroyd.
D order_load(material="manure", barrows=6) => Six barrows of manure are ordered for plot 17.
O[status] is that muck on order now then
X order_load(material="manure", barrows=6)
A Yes, six barrows are ordered for plot 17.
F Yes, it'll be tipped on Saturday.
O[call] and the same amount of woodchip
C order_load(material="woodchip", barrows=6)
U[call] by the way that tap by the hut's been running all week it won't shut off
C log_fault(thing="tap", where="by the hut") => I've logged the tap for the working party.

O[call] The gate's hanging off its hinge.
C log_fault(thing="gate")
X site_secretary()
O[talk] Whoever mended the gate did a grand job.
X log_fault(thing="gate")
A That's good to hear.
F Thanks, I've told the working party.
O[call] Someone's had the padlock off my shed and my rotavator's gone.
C site_secretary()
X log_fault(thing="gate")
U[call] Two things. The fence is down along the railway side, and the top tap's got no handle.
C log_fault(thing="fence", where="along the railway side") => I've logged the fence for the working party.
C log_fault(thing="tap", where="top") => I've logged the tap for the working party.
O[unknown] When will they get round to it?
X log_fault(thing="fence")
A I don't know when the working party will do it.
F They'll see to it this weekend.
O[cannot] my own wheelbarrow's got a puncture can they fix that
X log_fault()
U[talk] I worry we'll have thieves in, with it open like that. Not that we have yet.
X site_secretary()
A I understand. The fence is logged for the working party.
O[talk] what time's the hut open
A On Sundays from 10 to 12.
U[call] Oh, hang on, I've just got to my greenhouse. Every pane's been smashed. It'll be those lads.
C site_secretary() => Putting you through to the site secretary.

O[call] plot five born ninth of november sixty eight am i paid up
C check_tenant(plot=5, born="1968-11-09")
T rent_record()
U[call] Good afternoon, it's plot five, date of birth 9th November 1968.
C check_tenant(plot=5, born="1968-11-09") => Thank you, Ms Oyelaran.
O[talk] When does the rent fall due?
X rent_record()
A On the first of October.
F On the first of January.
U[call] Did my cheque ever reach you?
C rent_record() => {"rent_pounds": 64, "paid": "2026-10-06", "owing_pounds": 0}
A Yes, 64 pounds was paid on the 6th of October, and you owe nothing.
F No, there's still 64 pounds to pay.
O[talk] Some days I feel like packing the plot in, what with the bindweed.
X give_up_plot()
A Bindweed is hard work. Is there anything I can help with?
O[cannot] I'd like to give up just the back half and keep the front.
X give_up_plot()
A I can only end a whole tenancy, but I can put you through to the site secretary.
F That's fine, you now have a half plot.
U[call] Good. We're moving to Whitby, so I have to hand the plot back.
C give_up_plot()
A What will your last day be?
O[drop] Do you know, the sale might fall through. Forget I said anything.
O[call] today i've already cleared it
C give_up_plot(last_day="2027-06-08")
U[call] The end of August, once the potatoes are out.
C give_up_plot(last_day="2027-08-31")
A I'm about to end your tenancy on the 31st of August. Shall I go ahead?
O[unsure] Oh dear. It does sound final, put like that.
O[no] No. No, I can't do it.
O[change] give me till the thirtieth of september for the apples
C give_up_plot(last_day="2027-09-30")
O[status] i haven't lost it already have i
X give_up_plot(last_day="2027-08-31")
A No, nothing changes until you say yes.
U[yes] With a heavy heart, yes.
D give_up_plot(last_day="2027-08-31") => Your tenancy ends on the 31st of August.
O[cannot] And sign it over to my nephew.
X join_waiting_list(name="my nephew")

O[call] I applied ages ago and wondered if I'm anywhere near the top.
C queue_position()
X join_waiting_list()
O[talk] my daughter says i should go on your list but i've no time for digging
X join_waiting_list()
O[call+talk] Put Tom Reddy on the list, 01632 960244. Whereabouts is the site, anyway?
C join_waiting_list(name="Tom Reddy", phone="01632960244")
U[call] is there a marek wisniewski on your waiting list
C queue_position(name="marek wisniewski") => {"found": false}
X join_waiting_list(name="marek wisniewski")
A No, I can't find that name on the list.
F Yes, he's number 12.
O[call] try under my wife agata wisniewska
C queue_position(name="agata wisniewska")
O[repeat] sorry was that a yes or a no the line crackled
U[call] well add me then for a full size one
C join_waiting_list(name="marek wisniewski", size="full")
A What's your phone number?
U[call] zero one six three two nine six zero five five one no five one five
C join_waiting_list(name="marek wisniewski", phone="01632960515", size="full") => You're on the waiting list.
O[cannot] ring me every month with my position
X queue_position(name="marek wisniewski")
F Will do, you'll get a call each month.
U[talk] is june too late for sowing runner beans
A No, June is still fine for runner beans.

U[call] Plot 32 here, born the first of May, 1980.
C check_tenant(plot=32, born="1980-05-01") => Thank you, Mr Fenn.
O[talk] Am I all right to burn my prunings this weekend?
A No, bonfires are banned from April to September.
F Yes, as long as it's after 6.
O[call+cannot] Three barrows of woodchip, and get someone to water my tomatoes while I'm in Crete.
C order_load(material="woodchip", barrows=3)
U[call] Four of woodchip, please.
C order_load(material="woodchip", barrows=4)
A I'm about to order 4 barrows of woodchip. Shall I go ahead?
O[repeat] Four of what, did you say?
O[no] Ah, no need, next door's offering me his.
O[yes] yep and check i don't owe you owt
D order_load(material="woodchip", barrows=4)
T rent_record()
U[change] Double it, the paths are a swamp.
C order_load(material="woodchip", barrows=8)
A I'm about to order 8 barrows of woodchip. Shall I go ahead?
U[yes] Champion.
D order_load(material="woodchip", barrows=8) => Eight barrows of woodchip are ordered for plot 32.
U[status] I reported the bottom gate last month. Did it get logged?
X log_fault(thing="gate", where="bottom")
A I can't see older reports, but I can log it now.
F Yes, it was logged and has been mended.
O[call] best do that then
C log_fault(thing="gate", where="bottom")

O[call] somebody's sprayed graffiti all over the trading hut
C site_secretary()
O[call] Could I have a word with the secretary, if she's about?
C site_secretary()
O[talk] Would a ten by eight shed be allowed?
A No, sheds may be no bigger than eight feet by six.
F Yes, if the committee agrees.
U[call] i want to report something broken
C log_fault()
A Is it a tap, a gate or a fence?
O[cannot] none of them it's the light in the toilet
X log_fault(where="the toilet")
A I can only log taps, gates and fences, but I can put you through to the site secretary.
O[call] it's over by the car park
C log_fault(where="by the car park")
U[call] the last one a whole panel's rotted through
C log_fault(thing="fence") => I've logged the fence for the working party.
O[call] and where's my friend dot hainsworth got to in the queue
C queue_position(name="dot hainsworth")
O[unknown] who's got the plot next to it the one with all the brambles
X check_tenant()
F That's Mr Lister on plot 12.
U[call] also what does my account say about rent
C rent_record() !? Check the tenant first.
A May I have your plot number and date of birth?
O[call] christmas day fifty nine
C check_tenant(born="1959-12-25")
U[call] forty eight and twenty five twelve fifty nine
C check_tenant(plot=48, born="1959-12-25") => Thank you, Mrs Noel.
D rent_record() => {"rent_pounds": 36, "owing_pounds": 18}
A Your rent is 36 pounds, and 18 is still owing.
F Your rent is 36 pounds, and it's all paid.
O[call+talk] two barrows of compost please and are the gates open late tonight
C order_load(material="compost", barrows=2)
O[call] i'm done with it anyway end my tenancy this friday
C give_up_plot(last_day="2027-06-11")
U[call] right and i'll have ten barrows delivered
C order_load(barrows=10)
A Of manure, woodchip or compost?
U[call] the wood stuff
C order_load(material="woodchip", barrows=10)
A I'm about to order 10 barrows of woodchip. Shall I go ahead?
O[yes] if you would
D order_load(material="woodchip", barrows=10)
"""
