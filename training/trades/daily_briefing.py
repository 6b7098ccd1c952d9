from sayso import tool

INSTRUCTIONS = "You are Sayso, a friendly voice assistant."


@tool(effect="read")
def share_price(company: str | None = None):
    """Get stock quotes."""


@tool(effect="read")
def sports_scores(team: str | None = None):
    """Latest match results."""


@tool(effect="read")
def unread_email(sender: str | None = None):
    """List unread e-mail."""


@tool(effect="read")
def phone_battery():
    """Battery level."""


@tool(effect="write")
def send_text(to: str | None = None, message: str | None = None):
    """Send an SMS."""


@tool(effect="write")
def play_podcast(show: str | None = None):
    """Play a podcast."""


@tool(effect="read")
def news_headlines(topic: str | None = None):
    """Top news stories."""


@tool(effect="read")
def lottery_numbers(game: str | None = None):
    """Latest lottery draw."""


@tool(effect="read")
def step_count():
    """Today's steps."""


@tool(effect="read")
def leave_balance():
    """Holiday allowance remaining."""


@tool(effect="write")
def set_away_reply(message: str | None = None):
    """Turn on out-of-office."""


@tool(effect="write")
def ring_phone():
    """Make a lost phone ring."""


# The same requests appear with and without their tool, so that the tools on offer decide the label.
CALLS = """
TOOLS share_price sports_scores unread_email phone_battery send_text play_podcast
O[call] how is siemens doing on the market
C share_price(company="siemens")
O[call] did my nintendo shares go up today
C share_price(company="nintendo")
O[call] is wall street in the red right now
C share_price()
O[call] could there be a dip in unilever this morning, i own a few
C share_price(company="unilever")
O[call] what would one share of airbus set me back
C share_price(company="airbus")
O[call] did the packers win last night
C sports_scores(team="packers")
O[call] are we still ahead in the cricket
C sports_scores()
O[call] tell me how it ended for celtic yesterday
C sports_scores(team="celtic")
O[call] has anybody got a goal yet in the game that's on
C sports_scores()
O[call] i missed the raptors game, was it bad
C sports_scores(team="raptors")
O[call] has marguerite written back to me yet
C unread_email(sender="marguerite")
O[call] is there anything new in my inbox
C unread_email()
O[call] did i get any mails over night
C unread_email()
O[call] i'm wondering if ravi ever answered the mail i sent
C unread_email(sender="ravi")
O[call] anybody email me while i was at lunch
C unread_email()
O[call] is my phone about to die
C phone_battery()
O[call] how much juice have i got left
C phone_battery()
O[call] has my mobile finished charging
C phone_battery()
O[call] do i need to plug in before i go out or no
C phone_battery()
O[call] let dana know by text the key is under the mat
C send_text(to="dana", message="the key is under the mat")
O[call] can you shoot my brother a message
C send_text(to="my brother")
O[call] i need to text somebody
C send_text()
O[call] is there a way you could message owen saying dinner is ready
C send_text(to="owen", message="dinner is ready")
O[call] text priya happy birthday
C send_text(to="priya", message="happy birthday")
O[call] put on the next episode of garden gossip
C play_podcast(show="garden gossip")
O[call] i feel like listening to one of my podcasts
C play_podcast()
O[call] could i hear night shift stories please
C play_podcast(show="night shift stories")
O[call] that pod i was half way through, start it up
C play_podcast()
O[unknown] did anything big happen in the world today
X sports_scores()
O[unknown] is there any update on the dock strike
O[unknown] catch me up on what the papers are saying this morning
X sports_scores()
O[unknown] has there been anything new about the election
O[unknown] what balls came up last night
O[unknown] was there a 23 in the latest powerball
X sports_scores()
O[unknown] i got a euromillions ticket here, read me what was picked
O[unknown] have this week's winning numbers come out yet
X sports_scores()
O[unknown] have i walked enough today
X phone_battery()
O[unknown] did i hit ten thousand yet
O[unknown] how much have i been moving my feet since i got up
X phone_battery()
O[unknown] is my pedometer showing anything decent
O[unknown] do i have any vacation days left
O[unknown] could i take another week off work or have i used it all
X unread_email()
O[unknown] how much pto am i sitting on
O[unknown] has my annual leave run out
X unread_email()
O[cannot] make my email tell people i'm away
X unread_email()
O[cannot] can you switch on an auto response that says gone fishing
O[cannot] i want whoever mails me to get an automatic note that i'm not in
X unread_email()
O[cannot] could my ooo be put on please
O[cannot] i can't find my mobile, make it beep
O[cannot] could you get my cell to make some noise
X phone_battery()
O[cannot] my phone is somewhere in the couch, set it off
O[cannot] is there any chance you can buzz my handset so i can hear where it is
X phone_battery()

TOOLS news_headlines lottery_numbers step_count leave_balance set_away_reply ring_phone
O[call] did anything big happen in the world today
C news_headlines()
O[call] is there any update on the dock strike
C news_headlines(topic="dock strike")
O[call] catch me up on what the papers are saying this morning
C news_headlines()
O[call] has there been anything new about the election
C news_headlines(topic="election")
O[call] what's everybody reporting on today
C news_headlines()
O[call] what balls came up last night
C lottery_numbers()
O[call] was there a 23 in the latest powerball
C lottery_numbers(game="powerball")
O[call] i got a euromillions ticket here, read me what was picked
C lottery_numbers(game="euromillions")
O[call] have this week's winning numbers come out yet
C lottery_numbers()
O[call] could my lucky 7 be in last night's lotto
C lottery_numbers(game="lotto")
O[call] have i walked enough today
C step_count()
O[call] did i hit ten thousand yet
C step_count()
O[call] how much have i been moving my feet since i got up
C step_count()
O[call] is my pedometer showing anything decent
C step_count()
O[call] i want to know where my steps are at
C step_count()
O[call] do i have any vacation days left
C leave_balance()
O[call] could i take another week off work or have i used it all
C leave_balance()
O[call] how much pto am i sitting on
C leave_balance()
O[call] has my annual leave run out
C leave_balance()
O[call] is there any paid time off still owed to me
C leave_balance()
O[call] make my email tell people i'm away
C set_away_reply()
O[call] can you switch on an auto response that says gone fishing
C set_away_reply(message="gone fishing")
O[call] i want whoever mails me to get an automatic note that i'm not in
C set_away_reply()
O[call] could my ooo be put on please
C set_away_reply()
O[call] i can't find my mobile, make it beep
C ring_phone()
O[call] could you get my cell to make some noise
C ring_phone()
O[call] my phone is somewhere in the couch, set it off
C ring_phone()
O[call] is there any chance you can buzz my handset so i can hear where it is
C ring_phone()
O[unknown] how is siemens doing on the market
X lottery_numbers()
O[unknown] did my nintendo shares go up today
O[unknown] is wall street in the red right now
X lottery_numbers()
O[unknown] could there be a dip in unilever this morning, i own a few
O[unknown] did the packers win last night
O[unknown] are we still ahead in the cricket
X lottery_numbers()
O[unknown] tell me how it ended for celtic yesterday
O[unknown] has anybody got a goal yet in the game that's on
X lottery_numbers()
O[unknown] has marguerite written back to me yet
X set_away_reply()
O[unknown] is there anything new in my inbox
O[unknown] did i get any mails over night
X set_away_reply()
O[unknown] i'm wondering if ravi ever answered the mail i sent
O[unknown] is my phone about to die
O[unknown] how much juice have i got left
X ring_phone()
O[unknown] has my mobile finished charging
O[unknown] do i need to plug in before i go out or no
X ring_phone()
O[cannot] let dana know by text the key is under the mat
X set_away_reply()
O[cannot] can you shoot my brother a message
O[cannot] i need to text somebody
X set_away_reply()
O[cannot] is there a way you could message owen saying dinner is ready
O[cannot] put on the next episode of garden gossip
O[cannot] i feel like listening to one of my podcasts
X news_headlines()
O[cannot] could i hear night shift stories please
O[cannot] that pod i was half way through, start it up
X news_headlines()
"""
