"""The service's settings, as they apply to rooms. Light enough to import for `--help`."""

import re
from dataclasses import dataclass

from sayso.errors import SaysoError
from sayso.service.settings import Settings

NUMBER = r"\+[0-9]{7,15}"


@dataclass(frozen=True)
class RoomSettings(Settings):
    port: int = 8081

    def _check_phones(self) -> None:
        """SIP needs no Twilio account, and can also transfer to an address."""
        for target in self.transfer_to:
            if not re.fullmatch(rf"{NUMBER}|sips?:[^\s<>@]+@[^\s<>@]+", target):
                raise SaysoError(f"--transfer-to takes +15550100123 or sip:desk@example.com, not {target!r}.")
