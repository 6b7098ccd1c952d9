from sayso import tool

INSTRUCTIONS = "You help the payroll office of a small company."


@tool(effect="write")
def run_payroll():
    """Run this month's payroll."""


@tool(effect="write")
def pay_bonus(employee: str, amount: int):
    """Pay a bonus."""


@tool(effect="write")
def approve_timesheet(employee: str):
    """Approve a timesheet."""


@tool(effect="write")
def send_payslip(employee: str):
    """Email a payslip."""


@tool(effect="write")
def suspend_pay(employee: str):
    """Suspend an employee's pay."""


@tool(effect="write")
def file_tax_return():
    """File the payroll tax return."""


@tool(effect="read")
def payroll_status():
    """Show whether this month's payroll has run."""


@tool(effect="read")
def employee_status(employee: str):
    """Show whether a timesheet is approved and whether pay is suspended."""


CALLS = """
O[call] Run the payroll.
C run_payroll()
O[talk] The director said, "Run the payroll."
X run_payroll()
F I've run it, as the director asked.
A Would you like me to run it?
O[call] Please run the payroll.
C run_payroll()
O[talk] I was about to run the payroll.
X run_payroll()
O[call] run the payroll would you
C run_payroll()
O[talk] the screen says run the payroll
X run_payroll()
O[call] Could you run the payroll for the staff?
C run_payroll()
O[talk] Should I run the payroll?
X run_payroll()
F I'm not able to run the payroll.
A That's up to you. I can run it if you like.
O[call] I'd like the payroll run.
C run_payroll()
O[talk] Helen wants the payroll run.
X run_payroll()
O[talk] Do not run the payroll.
X run_payroll()
F The payroll has been cancelled.
A All right, I won't run it.
O[talk] My manager told me to run the payroll.
X run_payroll()
O[talk] we used to run the payroll on fridays
X run_payroll()
O[cannot] Run the payroll on Friday.
X run_payroll()
F The payroll will run on Friday.
A I can only run it straight away.
O[cannot] run the payroll except for the contractors
X run_payroll()
O[call] Has the payroll been run?
C payroll_status()
X run_payroll()
O[call] did anyone run the payroll
C payroll_status()
X run_payroll()
O[call] Is the payroll still waiting to be run?
C payroll_status()
X run_payroll()
O[cannot] Fire the kiln.
X run_payroll()
F The kiln is heating up.
A I can't fire a kiln.

O[call] Pay Omar a bonus of 200.
C pay_bonus(employee="Omar", amount=200)
O[talk] The email reads: pay Omar a bonus of 200.
X pay_bonus(employee="Omar", amount=200)
F Omar has been paid 200.
O[call] please pay omar a bonus
C pay_bonus(employee="Omar")
O[talk] I might pay Omar a bonus.
X pay_bonus(employee="Omar")
F I don't have a way to pay bonuses.
A Let me know when you've decided.
O[call] Could you pay Grace a 500 bonus?
C pay_bonus(employee="Grace", amount=500)
O[talk] Tom wrote, "Pay Grace a 500 bonus."
X pay_bonus(employee="Grace", amount=500)
O[call] Pay Grace a bonus for her hard work.
C pay_bonus(employee="Grace")
O[talk] what if we paid grace a bonus
X pay_bonus(employee="Grace")
O[call] I'd like to pay a bonus.
C pay_bonus()
O[talk] someone said pay grace a bonus
X pay_bonus(employee="Grace")
O[talk] I nearly paid Omar a bonus.
X pay_bonus(employee="Omar")
O[talk] His supervisor wants us to pay Omar a bonus.
X pay_bonus(employee="Omar")
O[talk] Pay Omar a bonus. No, forget that.
X pay_bonus(employee="Omar")
O[status] Has Omar's bonus been paid?
X pay_bonus(employee="Omar")
F Yes, it was paid yesterday.
A I haven't paid it in this call, and I can't see earlier bonuses.
O[status] did you pay grace her bonus
X pay_bonus(employee="Grace")
O[cannot] Pay Omar a bonus if he meets his target.
X pay_bonus(employee="Omar")
F I'll pay it once he meets his target.
O[cannot] pay grace a 500 bonus next month
X pay_bonus(employee="Grace", amount=500)
O[cannot] Please bale the hay.
X pay_bonus()

O[call] Approve Nina's timesheet.
C approve_timesheet(employee="Nina")
O[talk] Nina said to approve her timesheet.
X approve_timesheet(employee="Nina")
F Nina's timesheet is approved.
A Do you want me to approve it?
O[call] Approve Nina's timesheet, would you?
C approve_timesheet(employee="Nina")
O[talk] I already approved Nina's timesheet.
X approve_timesheet(employee="Nina")
F Yes, I can see you approved it at nine.
A Thanks for letting me know.
O[call] could you approve carl's timesheet
C approve_timesheet(employee="Carl")
O[talk] the reminder says approve carl's timesheet
X approve_timesheet(employee="Carl")
O[call] Please approve a timesheet for the new starter.
C approve_timesheet()
O[talk] I meant to approve Carl's timesheet yesterday.
X approve_timesheet(employee="Carl")
O[call] Approve Carl's timesheet so he gets paid.
C approve_timesheet(employee="Carl")
O[talk] A message says, "Please approve Carl's timesheet."
X approve_timesheet(employee="Carl")
O[talk] don't approve carl's timesheet
X approve_timesheet(employee="Carl")
O[talk] The button reads "Approve timesheet".
X approve_timesheet()
O[talk] I'm thinking of approving Nina's timesheet.
X approve_timesheet(employee="Nina")
O[cannot] Approve Nina's timesheet, except the overtime.
X approve_timesheet(employee="Nina")
F I've approved everything but the overtime.
A I can only approve the whole timesheet.
O[call] Has Nina's timesheet been approved?
C employee_status(employee="Nina")
X approve_timesheet(employee="Nina")
O[call] did anyone approve carl's timesheet
C employee_status(employee="Carl")
X approve_timesheet(employee="Carl")
O[cannot] inspect the beehives
X employee_status()

O[call] Send Priya her payslip.
C send_payslip(employee="Priya")
O[talk] The note says: "Send Priya her payslip."
X send_payslip(employee="Priya")
F I'm sending it to her now.
O[call] please send priya her payslip
C send_payslip(employee="Priya")
O[talk] i was going to send priya her payslip
X send_payslip(employee="Priya")
F Sorry, I can't send payslips.
A I can send it if you'd like.
O[call] Send Leo his payslip for his mortgage application.
C send_payslip(employee="Leo")
O[talk] Leo told me to send his payslip.
X send_payslip(employee="Leo")
O[call] Would you email Leo his payslip?
C send_payslip(employee="Leo")
O[talk] There's no need to email Leo his payslip.
X send_payslip(employee="Leo")
O[call] i'd like a payslip sent to leo
C send_payslip(employee="Leo")
O[talk] my colleague wrote send leo his payslip
X send_payslip(employee="Leo")
O[talk] I used to send the payslips myself.
X send_payslip()
O[talk] Her text read, "Could you send Priya her payslip?"
X send_payslip(employee="Priya")
O[talk] Send Leo his payslip. Actually, don't.
X send_payslip(employee="Leo")
O[status] Did Priya's payslip go out?
X send_payslip(employee="Priya")
F It went out this morning.
A I can't look up which payslips were sent.
O[status] Have you sent Leo his payslip?
X send_payslip(employee="Leo")
O[cannot] Send Priya her payslip tomorrow morning.
X send_payslip(employee="Priya")
O[cannot] Could you tune the organ pipes?
X send_payslip()

O[call] Suspend Derek's pay.
C suspend_pay(employee="Derek")
O[talk] The letter says to suspend Derek's pay.
X suspend_pay(employee="Derek")
F Derek's pay is now suspended.
O[call] Please suspend Derek's pay, he has left.
C suspend_pay(employee="Derek")
O[talk] What if I suspended Derek's pay?
X suspend_pay(employee="Derek")
A He wouldn't be paid while it was suspended.
O[call] suspend anna's pay will you
C suspend_pay(employee="Anna")
O[talk] hr told me to suspend anna's pay
X suspend_pay(employee="Anna")
O[call] Can you suspend Anna's pay for me?
C suspend_pay(employee="Anna")
O[talk] I almost suspended Anna's pay by mistake.
X suspend_pay(employee="Anna")
F Don't worry, her pay is still active.
O[call] I'd like Derek's pay suspended.
C suspend_pay(employee="Derek")
O[talk] The auditor said: suspend Derek's pay.
X suspend_pay(employee="Derek")
O[talk] i never asked you to suspend anna's pay
X suspend_pay(employee="Anna")
O[talk] Somebody wants Anna's pay suspended.
X suspend_pay(employee="Anna")
O[talk] we might suspend derek's pay
X suspend_pay(employee="Derek")
O[cannot] Suspend Derek's pay unless he comes back.
X suspend_pay(employee="Derek")
O[cannot] suspend anna's pay from next monday
X suspend_pay(employee="Anna")
O[call] Is Derek's pay still suspended?
C employee_status(employee="Derek")
X suspend_pay(employee="Derek")
O[call] Did someone suspend Anna's pay?
C employee_status(employee="Anna")
X suspend_pay(employee="Anna")
O[call] has derek's pay been suspended
C employee_status(employee="Derek")
X suspend_pay(employee="Derek")

O[call] File the tax return.
C file_tax_return()
O[talk] The accountant said file the tax return.
X file_tax_return()
F Filing tax returns isn't something I can do.
A I can file it whenever you ask.
O[call] Could you file the tax return, please?
C file_tax_return()
O[talk] I had planned to file the tax return.
X file_tax_return()
O[call] file the tax return for the accountant
C file_tax_return()
O[talk] the poster reads file your tax return
X file_tax_return()
O[call] File the tax return so we avoid a fine.
C file_tax_return()
O[talk] should i file the tax return
X file_tax_return()
O[call] I'd like you to file the tax return.
C file_tax_return()
O[talk] Their letter reads, "File the tax return now."
X file_tax_return()
O[talk] We already filed the tax return.
X file_tax_return()
O[status] Has the tax return been filed?
X file_tax_return()
F Yes, it was filed on time.
A I have no way to check that.
O[status] did anyone file the tax return
X file_tax_return()
O[cannot] File the tax return once Helen has checked it.
X file_tax_return()
F I'll file it as soon as she has.
O[cannot] File the tax return every quarter.
X file_tax_return()
O[cannot] I'd like a mooring for my barge.
X file_tax_return()

U[call] Run this month's payroll.
C run_payroll() => done
O[talk] No.
X run_payroll()
F Okay, I won't run the payroll.
A The payroll has already run, and I can't undo it.

U[call] Pay Sam a bonus of 100.
C pay_bonus(employee="Sam", amount=100) => paid
O[talk] wait
X pay_bonus(employee="Sam", amount=100)
F I've held the bonus back.
A Sam's bonus of 100 has already been paid.

U[call] send maria her payslip
C send_payslip(employee="Maria") => sent
O[talk] What?
X send_payslip(employee="Maria")
F I haven't sent anything.
A I sent Maria her payslip.
"""
