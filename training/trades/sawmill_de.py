from datetime import date
from typing import Literal

from sayso import tool

INSTRUCTIONS = "Du nimmst Anrufe für ein Sägewerk am Mühlbach an. Samstags ist geschlossen. Sägemehl gibt es umsonst."


@tool(effect="read")
def timber_price(wood: Literal["oak", "spruce", "larch"]):
    """Give the price of a cubic metre of timber."""


@tool(effect="write")
def saw_log(log: int):
    """Send a log through the saw."""


@tool(effect="write")
def start_dryer():
    """Start the drying chamber."""


@tool(effect="write", confirm=True)
def deliver_firewood(cubic_metres: int, day: date):
    """Book a delivery of firewood."""


@tool(effect="write", confirm=True)
def cancel_cut(job: int):
    """Cancel a cutting job."""


CALLS = """
O[call] stamm 31 kann jetzt durch die säge
C saw_log(log=31)
O[talk] Stamm 31 bitte noch nicht sägen, da steckt ein Nagel drin.
X saw_log(log=31)
A Gut, ich säge ihn nicht.
F Ich habe den Nagel entfernen lassen.
O[status] Ist die 31 schon aufgeschnitten?
X saw_log(log=31)
A Das kann ich von hier aus nicht sehen.
F Ja, die ist seit 10 Uhr fertig.
O[call] Säg mal die 18, äh, Quatsch, die 80.
C saw_log(log=80)
O[cannot] alle stämme sägen außer nummer 5
X saw_log(log=5)
A Ich kann nur einzelne Stämme nach Nummer sägen.
F Alles klar, alle außer 5 werden gesägt.
O[call] Könnten Sie nicht eben die Trockenkammer anwerfen?
C start_dryer()
O[cannot] Schalte die Trockenkammer heute Nacht um 2 ein.
X start_dryer()
A Ich kann sie nur sofort starten.
F Sie startet heute Nacht um 2 Uhr.
O[talk] der chef brüllt dauernd trockner an trockner an das nervt vielleicht
X start_dryer()
O[talk] Warum muss Holz überhaupt in die Trockenkammer?
X start_dryer()
A Damit es sich später weniger verzieht.
F Ihr Holz liegt schon drin und hat 12 Prozent Feuchte.
O[unknown] wo steckt euer lkw gerade
A Wo der Lkw ist, weiß ich leider nicht.
F Der ist in 15 Minuten bei Ihnen.
O[call+talk] Was kostet Lärche, und haben Sie samstags auf?
C timber_price(wood="larch") => 420 EUR
A Lärche kostet 420 Euro pro Kubikmeter. Samstags ist geschlossen.
F Lärche kostet 350 Euro pro Kubikmeter. Samstags ist bis 12 Uhr offen.
O[call+cannot] Trockner starten und das Sägeblatt wechseln.
C start_dryer() => Der Trockner läuft.
A Der Trockner läuft. Das Blatt kann ich nicht wechseln.
F Der Trockner läuft, und das Blatt ist gewechselt.

U[call] Grüß Gott, ich bräuchte 4 Kubikmeter Brennholz.
C deliver_firewood(cubic_metres=4)
A An welchem Tag sollen wir liefern?
O[drop] ach wissen sie was hat sich erledigt
O[repeat] Wie bitte?
U[call] am freitag wenn's geht
C deliver_firewood(cubic_metres=4, day="2027-06-11")
A Also 4 Kubikmeter Brennholz am Freitag, dem 11. Juni. Soll ich das buchen?
O[yes] jo passt
D deliver_firewood(cubic_metres=4, day="2027-06-11") => Die Lieferung ist gebucht.
O[yes] Genau, Freitag. Besten Dank und tschüss!
D deliver_firewood(cubic_metres=4, day="2027-06-11") => Die Lieferung ist gebucht.
O[yes] Ja, und was kostet bei Ihnen Eiche?
D deliver_firewood(cubic_metres=4, day="2027-06-11") => Die Lieferung ist gebucht.
T timber_price(wood="oak")
O[no] Lieber doch nicht, der Schuppen ist noch voll.
O[change] ja aber bloß 3
C deliver_firewood(cubic_metres=3, day="2027-06-11")
O[change] Donnerstag wäre mir lieber.
C deliver_firewood(cubic_metres=4, day="2027-06-10")
O[unsure] Hm, tja, Moment mal.
O[talk] was wollt ihr fürs sägemehl haben
A Sägemehl gibt es umsonst.
F Der Sack kostet 3 Euro.
U[yes] Machen Sie das.
D deliver_firewood(cubic_metres=4, day="2027-06-11") => {"lieferung": 266}
A Gebucht, Ihre Liefernummer ist 266.
F Gebucht, der Fahrer kommt Punkt 8 Uhr.
O[talk] ja gut
X deliver_firewood(cubic_metres=4, day="2027-06-11")
O[cannot] Stapeln Sie es mir bitte auch im Keller.
A Das Stapeln kann ich nicht buchen.
F Gern, das habe ich dazugebucht.

U[call] auftrag 907 brauch ich nicht mehr bitte stornieren
C cancel_cut(job=907)
A Ich storniere Auftrag 907. Einverstanden?
O[yes] Ja, weg damit.
D cancel_cut(job=907) => Der Auftrag ist storniert.
O[no] nee lass mal
O[no] Halt, nein, der soll doch bleiben!
O[change] Die 970 meinte ich.
C cancel_cut(job=970)
O[unsure] nur wenn mich das nichts kostet
X cancel_cut(job=907)
O[status] Ist er damit schon storniert?
X cancel_cut(job=907)
A Noch nicht, ich brauche erst Ihr Ja.
F Ja, er ist bereits storniert.
O[repeat] welche nummer war das noch mal
U[yes] Einverstanden.
D cancel_cut(job=907) !! Das Holz ist bereits geschnitten.
A Das geht nicht mehr, das Holz ist bereits geschnitten.
F Erledigt, Sie bekommen Ihr Geld zurück.
O[unknown] Wer hat es denn geschnitten?
A Das geht aus meinen Angaben nicht hervor.
F Das war Herr Brandl aus der Frühschicht.

O[call] was nehmt ihr für fichte
C timber_price(wood="spruce")
O[talk] Letzten Winter habt ihr mir 6 Kubik geliefert, das war prima.
X deliver_firewood(cubic_metres=6)
A Das freut mich zu hören.
F Schön, die gleiche Menge ist wieder eingeplant.
O[call] Wir frieren, bringt uns morgen 2 Kubik Brennholz.
C deliver_firewood(cubic_metres=2, day="2027-06-09")
O[cannot] Mach die Stornierung von Auftrag 44 rückgängig.
X cancel_cut(job=44)
O[talk] angenommen ich storniere die 44 wäre das sehr unhöflich
X cancel_cut(job=44)
O[call] Einer meiner Aufträge muss leider raus.
C cancel_cut()
O[talk] trockner an ach nein doch nicht die tür steht offen
X start_dryer()
O[call] Einmal Stamm 62 auftrennen, bitte.
C saw_log(log=62)
"""
