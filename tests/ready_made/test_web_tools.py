import pytest

from sayso import ToolError
from sayso_tools import convert_currency, get_weather
from services import URL_VARIABLES, http_server, services


@pytest.fixture(scope="module", autouse=True)
def _services():
    with services():
        yield


@pytest.mark.parametrize(
    ("location", "sentence"),
    [
        ("london", "It's 14°C and partly cloudy in London."),
        ("London, U.K.", "It's 14°C and partly cloudy in London, U.K."),
        ("London, Ontario, Canada", "It's 0°C with snow in London, Ontario."),
        ("Paris Texas", "It's 31°C with thunderstorms in Paris, Texas."),
        ("New York?", "It's 9°C with light rain in New York."),
        ("Oslo", "It's -3°C with light snow in Oslo."),
    ],
)
def test_weather(location, sentence):
    assert get_weather(location) == sentence


def test_weather_in_fahrenheit(monkeypatch):
    monkeypatch.setenv("SAYSO_FAHRENHEIT", "1")
    assert get_weather("Berlin") == "It's 52°F and overcast in Berlin."


@pytest.mark.parametrize("location", ["Atlantis", "Paris, Japan", " "])
def test_an_unknown_place_is_not_guessed(location):
    with pytest.raises(ToolError, match=r"couldn't find a place called|Which place"):
        get_weather(location)


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ((100, "USD", "EUR"), "100 US dollars is 80 euros."),
        ((1, "euros", "usd"), "1 euro is 1.25 US dollars."),
        ((50, "pounds", "yen"), "50 British pounds is 10,000 Japanese yen."),
        ((1e6, "IDR", "USD"), "1,000,000 Indonesian rupiahs is 65.79 US dollars."),
        ((19, "IDR", "EUR"), "19 Indonesian rupiahs is 0.001 euros."),
        ((2.5, "EUR", "EUR"), "2.50 euros is 2.50 euros."),
    ],
)
def test_currency(arguments, sentence):
    assert convert_currency(*arguments) == sentence


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ((1, "USD", "doubloons"), "I don't know the currency doubloons"),
        ((1, "USD", "DEM"), "no rate from US dollars to German marks"),
        ((-1, "USD", "EUR"), "amounts from zero"),
    ],
)
def test_currency_refusals(arguments, reason):
    with pytest.raises(ToolError, match=reason):
        convert_currency(*arguments)


@pytest.mark.parametrize("ask", [lambda: get_weather("Rome"), lambda: convert_currency(1, "USD", "EUR")])
@pytest.mark.parametrize("reply", [(503, b"{}"), (200, b"<html>Sign in to the Wi-Fi</html>"), (200, b"[1]")])
def test_a_broken_or_absent_service_is_owned_up_to(monkeypatch, ask, reply):
    with http_server(lambda _: (reply[0], {}, reply[1])) as url:
        for name in URL_VARIABLES:
            monkeypatch.setenv(name, url)
        with pytest.raises(ToolError, match="isn't working right now"):
            ask()
    with pytest.raises(ToolError, match="I may be offline"):
        ask()
