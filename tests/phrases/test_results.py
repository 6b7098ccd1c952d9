from datetime import date

import pytest

from sayso.languages import find_language
from sayso.phrases import plainly

TODAY = date(2027, 1, 4)


@pytest.mark.parametrize(
    ("result", "told"),
    [
        ("[1, null, 2]", "1, none, 2."),
        ("7" * 5000, "About 7.778 times 10 to the power of 4999."),
        ("1e400", "1 times 10 to the power of 400."),
        *[(empty, "There is nothing.") for empty in ("", "[]", "{}", "null", '""')],
        ("0", "0."),
        ('{"open_orders": [], "owner": null, "paid": false}', "Open orders: none, owner: none, paid: no."),
        ('{"2027-01-05": ["09:00", "13:30"]}', "Tuesday the 5th of January: 9 am, 1:30 pm."),
        ('{"duration": "03:20"}', "Duration: 03:20."),
        ("Due 2027-01-05T19:00:00.", "Due Tuesday the 5th of January at 7 pm."),
        ("Part 2027-13-45", "Part 2027-13-45."),
    ],
    ids=lambda text: text[:30],
)
def test_a_result_is_told_truly(result, told):
    assert plainly(result, today=TODAY) == told


def test_a_long_result_keeps_its_start():
    assert plainly("[1111, 2222, 3333]", 12) == "1111, 2222, and more."
    assert plainly("x" * 50, 5) == "Xxxxx, and more."


def test_a_result_is_told_in_the_agents_language():
    told = plainly('["2027-03-12", true, 1.5]', language=find_language("de"), today=TODAY)
    assert told == "Freitag, 12. März, ja, 1,5."
