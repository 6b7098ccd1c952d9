"""How the service is set up. Light enough to import for `--help`."""

import ipaddress
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from sayso.errors import SaysoError


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    audiosocket: int | None = None
    public_url: str | None = None
    token: str | None = field(default=None, repr=False)
    allow_peer: Sequence[str] = ()
    greeting: str | None = None
    max_calls: int = 4
    silence_limit: float = 60.0
    call_limit: float = 1800.0
    drain: float = 20.0
    log_transcripts: bool = False
    transfer_to: Sequence[str] = ()
    dial_to: Sequence[str] = ()
    twilio_auth_token: str | None = field(default=None, repr=False)
    twilio_account_sid: str | None = None
    twilio_number: str | None = None
    twilio_api_url: str = "https://api.twilio.com"

    def __post_init__(self) -> None:
        self._check_limits()
        self._check_access()
        self._check_phones()

    def allows_peer(self, address: str) -> bool:
        """Whether this address may open an AudioSocket call."""
        if not self.allow_peer:
            return is_loopback(address)
        return any(ipaddress.ip_address(address) in _network(peer) for peer in self.allow_peer)

    def _check_limits(self) -> None:
        for option, port in ("--port", self.port), ("--audiosocket", self.audiosocket or 0):
            _require(0 <= port <= 65535, f"{option} must be from 0 to 65535, not {port}.")
        for name in "max_calls", "silence_limit", "call_limit":
            value = getattr(self, name)
            _require(value > 0, f"--{name.replace('_', '-')} must be above 0, not {value:g}.")
        _require(self.drain >= 0, f"--drain must be 0 or more, not {self.drain:g}.")

    def _check_access(self) -> None:
        _require(self.host, "--host is empty. To listen on every address, give 0.0.0.0.")
        _require(
            self.token or not is_exposed(self.host, self.public_url),
            "A server that other machines can reach needs a token. Set SAYSO_TOKEN.",
        )
        _require(
            self.token is None or re.fullmatch(r"[!-~]{16,}", self.token),
            "SAYSO_TOKEN must be at least 16 ASCII characters, with no spaces.",
        )
        _require(
            self.public_url is None or _is_base_url(self.public_url),
            f"--public-url must look like https://voice.example.com, not {self.public_url!r}.",
        )
        _require(
            self.audiosocket is None or self.allow_peer or is_loopback(self.host),
            f"AudioSocket has no authentication. To open it on {self.host}, name your PBX with --allow-peer.",
        )
        for peer in self.allow_peer:
            _network(peer)

    def _check_phones(self) -> None:
        for number in *self.transfer_to, *self.dial_to:
            _require(re.fullmatch(r"\+[0-9]{7,15}", number), f"{number!r} is not a phone number like +15550100123.")
        _require(self.twilio_auth_token or not self.transfer_to, "--transfer-to needs TWILIO_AUTH_TOKEN.")
        _require(
            not self.dial_to
            or all([self.twilio_auth_token, self.twilio_account_sid, self.twilio_number, self.public_url]),
            "--dial-to needs --public-url, TWILIO_AUTH_TOKEN, TWILIO_ACCOUNT_SID and TWILIO_NUMBER.",
        )


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_exposed(host: str, public_url: str | None) -> bool:
    """A proxy or tunnel opens a loopback port to the world as surely as another address does."""
    return bool(public_url) or not is_loopback(host)


def _is_base_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        _ = parts.port  # checked only when read
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname) and not (parts.query or parts.fragment)


def _network(peer: str) -> ipaddress.IPv4Network | ipaddress.IPv6Network:
    try:
        return ipaddress.ip_network(peer, strict=False)
    except ValueError:
        raise SaysoError(f"--allow-peer takes an address or a network such as 10.0.0.0/24, not {peer!r}.") from None


def _require(condition: object, message: str) -> None:
    if not condition:
        raise SaysoError(message)
