"""Current weather from Open-Meteo."""

import os
from typing import Any

from sayso import ToolError, tool
from sayso_tools.web import asking, get_json

# WMO weather codes, worded to follow "It's 14°C".
_SKIES = {
    (0,): "and clear",
    (1,): "and mostly clear",
    (2,): "and partly cloudy",
    (3,): "and overcast",
    (45, 48): "and foggy",
    (51, 53, 55): "with drizzle",
    (56, 57): "with freezing drizzle",
    (61,): "with light rain",
    (63,): "with rain",
    (65,): "with heavy rain",
    (66, 67): "with freezing rain",
    (71, 77): "with light snow",
    (73,): "with snow",
    (75,): "with heavy snow",
    (80, 81): "with showers",
    (82,): "with heavy showers",
    (85, 86): "with snow showers",
    (95,): "with thunderstorms",
    (96, 99): "with thunderstorms and hail",
}
_COUNTRY_CODES = {"uk": "gb", "usa": "us", "america": "us", "uae": "ae"}


@tool(effect="read")
def get_weather(location: str) -> str:
    """Get the weather in a city."""
    with asking("weather"):
        place, name = _find(location)
        reply = get_json(
            os.environ.get("SAYSO_WEATHER_URL") or "https://api.open-meteo.com",
            "/v1/forecast",
            latitude=place["latitude"],
            longitude=place["longitude"],
            current="temperature_2m,weather_code",
            temperature_unit="fahrenheit" if os.environ.get("SAYSO_FAHRENHEIT") == "1" else "celsius",
        )
        now = reply["current"]
        temperature = f"{round(now['temperature_2m'])}{reply['current_units']['temperature_2m']}"
        sky = next((f" {words}" for codes, words in _SKIES.items() if now["weather_code"] in codes), "")
        return f"It's {temperature}{sky} in {name.removesuffix('.')}."


def _find(location: str) -> tuple[dict[str, Any], str]:
    """The place and what to call it. The service searches by name alone, so a region is matched here."""
    town, *regions = (part.strip(" .?!") for part in location.split(","))
    if not town:
        raise ToolError("Which place do you want the weather for?")
    readings = [(town, regions)]
    if not regions:  # speech has no commas: "Paris Texas", "Portland New York"
        words = town.split()
        readings += [(" ".join(words[:-n]), [" ".join(words[-n:])]) for n in (1, 2) if len(words) > n]
    url = os.environ.get("SAYSO_GEOCODING_URL") or "https://geocoding-api.open-meteo.com"
    for town, regions in readings:
        for place in get_json(url, "/v1/search", name=town, count=20 if regions else 1).get("results", ()):
            if all(_lies_in(place, region) for region in regions):
                return place, ", ".join([place["name"], *regions[:1]])
    raise ToolError(f"I couldn't find a place called {location.strip(' .?!')}.")


def _lies_in(place: dict[str, Any], region: str) -> bool:
    region = region.casefold().replace(".", "").removeprefix("the ")
    names = {place.get(key, "").casefold().removeprefix("the ") for key in ("country", "country_code", "admin1")}
    return _COUNTRY_CODES.get(region, region) in names
