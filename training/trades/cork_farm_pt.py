from datetime import date

from sayso import tool

INSTRUCTIONS = "Atendes as chamadas de uma herdade de cortiça em Coruche. A cortiça tira-se de 9 em 9 anos."


@tool(effect="read")
def weigh_stack(stack: int):
    """Give the recorded weight of a stack of cork."""


@tool(effect="write")
def strip_grove(grove: int):
    """Send the crew to strip a grove."""


@tool(effect="write")
def start_boiler():
    """Start the boiler for the planks."""


@tool(effect="write", confirm=True)
def sell_stack(stack: int, buyer: str):
    """Sell a stack of cork."""


@tool(effect="write", confirm=True)
def book_tour(day: date, people: int):
    """Book a tour of the farm."""


CALLS = """
O[call] Mande o pessoal descortiçar o talhão 6.
C strip_grove(grove=6)
O[talk] não mexam no talhão 6 que as árvores ainda são novas
X strip_grove(grove=6)
A Está bem, não mando lá ninguém.
F A equipa já vai a caminho do talhão 6.
O[status] Já tiraram a cortiça do 11?
X strip_grove(grove=11)
A Não tenho como confirmar isso.
F Já, acabaram ontem à tarde.
O[cannot] tirem a do 11 mas só se não chover
X strip_grove(grove=11)
A Não consigo deixar isso dependente do tempo.
F Combinado, se não chover eles avançam.
O[call] É o 2 que é para descortiçar, não o 12.
C strip_grove(grove=2)
O[talk] de quanto em quanto tempo se tira a cortiça
X strip_grove()
A Tira-se de 9 em 9 anos.
F Tira-se todos os anos, em março.
O[call] você pode ligar a caldeira pra mim
C start_boiler()
O[talk] Liga a caldeira. Ai, não, esquece, está sem água.
X start_boiler()
A Certo, não a ligo.
F A caldeira já está a aquecer.
O[cannot] Desligue a caldeira.
X start_boiler()
A Só a consigo ligar, não desligar.
F Pronto, está desligada.
O[unknown] o senhor joaquim já chegou à herdade
A Não sei dizer se ele já chegou.
F Chegou, sim, há 10 minutos.
O[call+talk] Quanto pesa a pilha 4? E a cortiça flutua mesmo?
C weigh_stack(stack=4) => 860 kg
A A pilha 4 pesa 860 quilos. E sim, a cortiça flutua.
F A pilha 4 pesa 1200 quilos. E sim, a cortiça flutua.
O[call+cannot] Acenda a caldeira e encomende mais lenha.
C start_boiler() => Caldeira ligada.
A A caldeira está ligada, mas não posso encomendar lenha.
F A caldeira está ligada e a lenha chega amanhã.

U[call] Boa tarde, gostávamos de fazer uma visita, somos 7.
C book_tour(people=7)
A Para que dia?
O[drop] olhe deixe estar fica para outra altura
O[repeat] Desculpe, pode repetir?
U[call] na quinta-feira
C book_tour(day="2027-06-10", people=7)
A Vou marcar uma visita para 7 pessoas na quinta-feira, 10 de junho. Posso avançar?
O[yes] pode sim senhor
D book_tour(day="2027-06-10", people=7) => Visita marcada.
O[yes] Beleza, 7 na quinta. Valeu!
D book_tour(day="2027-06-10", people=7) => Visita marcada.
O[no] Afinal não, lembrei-me de que temos um batizado.
O[change] sim mas somos 9
C book_tour(day="2027-06-10", people=9)
O[change] Antes no domingo.
C book_tour(day="2027-06-13", people=7)
O[unsure] hum sei lá talvez
O[unknown] Quanto custa cada bilhete?
A Não tenho os preços das visitas.
F São 15 euros por pessoa.
U[yes] Força, obrigada.
D book_tour(day="2027-06-10", people=7) => {"reserva": 93}
A Está marcada, com o número 93.
F Está marcada, com almoço incluído.
O[talk] tá bom
X book_tour(day="2027-06-10", people=7)

U[call] vende a pilha 15 ao senhor teles
C sell_stack(stack=15, buyer="senhor teles")
A Vou vender a pilha 15 ao senhor Teles. Confirma?
O[yes] Confirmo, e ponha a caldeira a trabalhar.
D sell_stack(stack=15, buyer="senhor teles") => Pilha vendida.
T start_boiler()
O[no] nem pensar
O[no] É melhor não, ele ainda me deve a última.
O[change] A 16, enganei-me.
C sell_stack(stack=16, buyer="senhor teles")
O[unsure] Sim, desde que ele pague a pronto.
X sell_stack(stack=15, buyer="senhor teles")
O[status] a venda já ficou feita
X sell_stack(stack=15, buyer="senhor teles")
A Ainda não, falta a sua confirmação.
F Ficou, e ele já pagou.
O[repeat] vender a quem não percebi
O[call] Primeiro diga-me o peso dela.
C weigh_stack(stack=15)
U[yes] Isso mesmo.
D sell_stack(stack=15, buyer="senhor teles") !! A pilha 15 está reservada para outro comprador.
A Não deu: a pilha 15 está reservada para outro comprador.
F A pilha 15 já é do senhor Teles.
O[talk] Que chatice, logo a melhor.
A Pois é, lamento.
F Não se preocupe, já tirei a reserva.

O[call] preciso de saber o peso da 20
C weigh_stack(stack=20)
O[call] A pilha 8 vai para a dona Amélia, feche o negócio.
C sell_stack(stack=8, buyer="dona Amélia")
O[talk] E se eu vendesse a 8 à dona Amélia, seria asneira?
X sell_stack(stack=8, buyer="dona Amélia")
A Depende do que ela oferecer.
F Não, ela ofereceu 3000 euros.
O[cannot] desfaz a venda da pilha 8
X sell_stack(stack=8)
O[talk] O bilhete diz «ligar a caldeira», mas é da semana passada.
X start_boiler()
O[call] Não percas tempo, toca a ferver as pranchas.
C start_boiler()
O[cannot] Lembre-me amanhã de marcar a visita.
X book_tour(day="2027-06-09")
O[talk] fomos 4 à visita no sábado e adorámos
X book_tour(people=4)
O[call] Uma visita para 2 amanhã, se faz favor.
C book_tour(day="2027-06-09", people=2)
"""
