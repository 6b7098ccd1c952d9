from datetime import date

from sayso import tool

INSTRUCTIONS = "Atiendes el teléfono de una tonelería en la calle del Roble, en Montilla. Cerramos a las 18:00."


@tool(effect="read")
def count_barrels(litres: int):
    """Count the barrels of a size that are in stock."""


@tool(effect="write", confirm=True)
def order_barrels(count: int, litres: int):
    """Order new barrels."""


@tool(effect="write", confirm=True)
def book_repair(day: date):
    """Book a cooper to repair barrels on site."""


@tool(effect="write")
def toast_barrel(barrel: int):
    """Toast the inside of a barrel."""


@tool(effect="write")
def send_catalogue():
    """Send the caller the catalogue."""


CALLS = """
O[call] tuéstame la barrica 14 que ya está montada
C toast_barrel(barrel=14)
O[talk] La 14 ni se te ocurra tostarla.
X toast_barrel(barrel=14)
A De acuerdo, no la tuesto.
F La barrica 14 ya se está tostando.
O[status] ¿Habéis tostado ya la 14?
X toast_barrel(barrel=14)
A Desde aquí no puedo comprobarlo.
F Sí, quedó tostada esta mañana.
O[cannot] tuesta la 9 pero solo si está bien seca
X toast_barrel(barrel=9)
A No puedo saber si está seca.
F Muy bien, si está seca la tuesto.
O[call] La 9 no, la 19: esa es la que hay que tostar.
C toast_barrel(barrel=19)
O[talk] para qué sirve tostar una barrica
X toast_barrel()
A El tostado da al vino aromas de vainilla y humo.
F Ya he mandado tostar la suya para que lo vea.
O[call] ¿No me podría mandar el catálogo?
C send_catalogue()
O[talk] Mi cuñado me dijo «pide el catálogo», pero ya lo tengo.
X send_catalogue()
O[cannot] mándame el catálogo después de la vendimia
X send_catalogue()
A Solo puedo enviarlo ahora mismo.
F Se lo enviaré al acabar la vendimia.
O[unknown] ¿Está hoy Paco en el taller?
A No sé quién está hoy en el taller.
F Sí, Paco está hasta las 14:00.
O[call+talk] ¿Les quedan de 225 litros? ¿Y a qué hora cierran?
C count_barrels(litres=225) => 12
A Quedan 12, y cerramos a las 18:00.
F Quedan 30, y cerramos a las 20:00.
O[call+cannot] envíame el catálogo y búscame un transportista
C send_catalogue() => Catálogo enviado.
A El catálogo está enviado, pero no puedo buscar transportistas.
F El catálogo está enviado y el transportista, avisado.

U[call] Buenas, necesito 6 barricas nuevas.
C order_barrels(count=6)
A ¿De cuántos litros?
O[drop] déjelo ya llamaré otro día
O[repeat] ¿Cómo dice?
O[unknown] de cuántos las compró mi padre el año pasado
A No tengo acceso a pedidos anteriores.
F Su padre las compró de 500 litros.
U[call] de 300
C order_barrels(count=6, litres=300)
A Voy a encargar 6 barricas de 300 litros. ¿Lo confirmo?
O[yes] venga dale
D order_barrels(count=6, litres=300) => Pedido hecho.
O[yes] Eso es, 6 de 300. Muchas gracias.
D order_barrels(count=6, litres=300) => Pedido hecho.
O[yes] Sí, y de paso mándeme el catálogo.
D order_barrels(count=6, litres=300) => Pedido hecho.
T send_catalogue()
O[no] Pues mejor no, que este año hay poca uva.
O[no] qué va
O[change] Sí, pero que sean 8.
C order_barrels(count=8, litres=300)
O[unsure] uf no sé espera un momento
O[status] ¿Entonces ya está encargado?
X order_barrels(count=6, litres=300)
A Todavía no, falta que me lo confirme.
F Sí, su pedido ya está en marcha.
U[yes] Confírmelo, por favor.
D order_barrels(count=6, litres=300) => {"pedido": 731}
A Hecho, es el pedido 731.
F Hecho, le llegan el lunes sin falta.
O[talk] vale vale
X order_barrels(count=6, litres=300)
O[cannot] Anule ese pedido.
X order_barrels(count=6, litres=300)
A Lo siento, no puedo anular pedidos.
F El pedido 731 queda anulado.

U[call] Se me sale una bota, ¿puede venir alguien el jueves?
C book_repair(day="2027-06-10")
A Reservo la reparación para el jueves 10 de junio. ¿Le parece bien?
O[yes] Me viene de perlas.
D book_repair(day="2027-06-10") => Reparación reservada.
O[yes] claro que sí hasta luego
D book_repair(day="2027-06-10") => Reparación reservada.
O[no] No, gracias, intentaré arreglarla yo.
O[change] mejor el viernes
C book_repair(day="2027-06-11")
O[unsure] Bueno, si no es muy caro...
X book_repair(day="2027-06-10")
O[repeat] perdona qué día has dicho
O[talk] ¿Dónde están ustedes?
A En la calle del Roble, en Montilla.
F En la avenida de Cádiz, número 40.

U[call] quisiera una reparación para mañana
C book_repair(day="2027-06-09")
A Sería mañana, miércoles 9 de junio. ¿La reservo?
U[yes] Adelante.
D book_repair(day="2027-06-09") !! Mañana no hay ningún tonelero libre.
A Lo siento, mañana no hay nadie libre.
F Perfecto, mañana pasará el tonelero.
O[call] Pues pruebe con el lunes.
C book_repair(day="2027-06-14")
O[talk] vaya qué mala suerte
A Sí, lo lamento.
F Le he puesto en lista de espera.

O[call] Hay una barrica esperando el tostado, ponte con ella.
C toast_barrel()
O[talk] Tuesta la 22... no, déjalo, era broma.
X toast_barrel(barrel=22)
O[call] tenéis alguna de 500 en el almacén
C count_barrels(litres=500)
O[talk] igual el año que viene encargo 10 barricas
X order_barrels(count=10)
A Cuando lo decida, aquí estamos.
F Le dejo 10 apartadas.
O[cannot] Quiero encargar 4 tinajas de barro.
X order_barrels(count=4)
"""
