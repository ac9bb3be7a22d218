"""How much one socket, device or address may ask. docs/hosting.md lists the limits."""

from time import monotonic

from msgspec import Struct


class Limits(Struct, frozen=True, kw_only=True):
    commands: int = 500  # From one socket.
    talk: int = 15  # From one device.
    tables: int = 1000  # From one address, like the next four.
    records: int = 3000
    wrong_codes: int = 400
    wrong_passwords: int = 30
    sockets: int = 2000
    tabs: int = 16  # Sockets of one device at one table.
    watchers: int = 500  # Sockets at one table that hold no seat and cannot take one.
    silence: float = 10  # Seconds after which a socket's device counts as away.


class Allowance:
    """Each key may spend `most` at once, and earns it back over `seconds`."""

    def __init__(self, most: int, seconds: float) -> None:
        self._cost, self._seconds = seconds / most, seconds
        self._paid_up: dict[object, float] = {}  # When each key will have its whole allowance again.

    def spend(self, key: object) -> bool:
        now = monotonic()
        debt = max(self._paid_up.get(key, now) - now, 0) + self._cost
        if debt > self._seconds + self._cost / 2:
            return False
        self._paid_up[key] = now + debt
        return True

    def forget_idle(self) -> None:
        now = monotonic()
        self._paid_up = {key: at for key, at in self._paid_up.items() if at > now}


class Rates:
    def __init__(self, limits: Limits) -> None:
        self.commands = Allowance(limits.commands, seconds=5)
        self.talk = Allowance(limits.talk, seconds=20)
        self.tables = Allowance(limits.tables, seconds=3600)
        self.records = Allowance(limits.records, seconds=60)
