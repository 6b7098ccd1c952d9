"""Loopback stand-ins for Open-Meteo and Frankfurter. They answer in the documented formats, with made-up figures.

with services() as requests:  # sets the SAYSO_*_URL variables, which child processes inherit
    assert get_weather("London") == "It's 14°C and partly cloudy in London."
"""

import json
import os
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest import mock
from urllib.parse import parse_qsl, urlsplit

URL_VARIABLES = ("SAYSO_WEATHER_URL", "SAYSO_GEOCODING_URL", "SAYSO_CURRENCY_URL")

# name, region, country, country code, latitude, longitude, °C, WMO code
PLACES = [
    ("London", "England", "United Kingdom", "GB", 51.51, -0.13, 14.2, 2),
    ("London", "Ontario", "Canada", "CA", 42.98, -81.23, -0.3, 73),
    ("Paris", "Île-de-France", "France", "FR", 48.85, 2.35, 17.6, 0),
    ("Paris", "Texas", "United States", "US", 33.66, -95.56, 31.0, 95),
    ("New York", "New York", "United States", "US", 40.71, -74.01, 9.4, 61),
    ("Berlin", "Berlin", "Germany", "DE", 52.52, 13.41, 11.0, 3),
    ("Madrid", "Madrid", "Spain", "ES", 40.42, -3.7, 26.1, 0),
    ("Rome", "Lazio", "Italy", "IT", 41.89, 12.48, 23.3, 1),
    ("Oslo", "Oslo", "Norway", "NO", 59.91, 10.75, -3.2, 71),
    ("Cairo", "Cairo", "Egypt", "EG", 30.06, 31.25, 33.0, 0),
    ("Tokyo", "Tokyo", "Japan", "JP", 35.69, 139.69, 20.4, 80),
]
PER_EURO = {"EUR": 1, "USD": 1.25, "GBP": 0.85, "JPY": 170.0, "CHF": 0.95, "CAD": 1.6, "INR": 100.0, "IDR": 19000.0}


def _search(query):
    keys = ("name", "admin1", "country", "country_code", "latitude", "longitude")
    found = [dict(zip(keys, place, strict=False)) for place in PLACES if place[0].lower() == query["name"].lower()]
    results = {"results": found[: int(query.get("count", 10))]} if found else {}  # empty fields are left out
    return 200, {**results, "generationtime_ms": 0.5}


def _forecast(query):
    latitude, longitude = float(query["latitude"]), float(query["longitude"])
    temperature, code = next(place[6:] for place in PLACES if place[4:6] == (latitude, longitude))
    unit = "°C"
    if query.get("temperature_unit") == "fahrenheit":
        temperature, unit = round(temperature * 1.8 + 32, 1), "°F"
    known = {"temperature_2m": (temperature, unit), "weather_code": (code, "wmo code")}
    asked = query["current"].split(",")
    return 200, {
        "latitude": latitude,
        "longitude": longitude,
        "timezone": "GMT",
        "current_units": {"time": "iso8601"} | {name: known[name][1] for name in asked},
        "current": {"time": "2026-03-17T12:00"} | {name: known[name][0] for name in asked},
    }


def _rates(query):
    base, quotes = query.get("base", "EUR"), query["quotes"].split(",")
    if not {base, *quotes} <= PER_EURO.keys():
        return 422, {"message": "invalid currency"}
    return 200, [
        {"date": "2026-03-17", "base": base, "quote": quote, "rate": round(PER_EURO[quote] / PER_EURO[base], 5)}
        for quote in quotes
    ]


@contextmanager
def http_server(answer):
    """Serve `answer(request) -> (status, headers, body)` on loopback, and give the URL."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, headers, body = answer(self)
            self.send_response(status)
            for name, value in {**headers, "Content-Length": len(body)}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
            thread.join()


@contextmanager
def services():
    """Point the ready-made tools at the stand-ins, and give the list of (path, query) that they receive."""
    requests = []

    def answer(request):
        url = urlsplit(request.path)
        query = dict(parse_qsl(url.query))
        requests.append((url.path, query))
        status, body = {"/v1/search": _search, "/v1/forecast": _forecast, "/v2/rates": _rates}[url.path](query)
        return status, {"Content-Type": "application/json"}, json.dumps(body).encode()

    with http_server(answer) as url, mock.patch.dict(os.environ, dict.fromkeys(URL_VARIABLES, url)):
        yield requests
