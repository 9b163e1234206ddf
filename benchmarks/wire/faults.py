"""Trouble that the stand-in is told to make."""

from collections.abc import Collection
from dataclasses import dataclass

from benchmarks.wire.errors import Barred, RateLimited, Rejected
from benchmarks.wire.payloads import Json

_RETRY_AFTER = 0.2


@dataclass
class Fault:
    """Strikes the next `times` requests to any of `routes`, which are names of `Api` methods.

    A request waits for `delay`, then fails with `status` or has its connection cut if `drop`.
    With `after`, it is carried out first, and only its reply is struck. `code` and `errors` are
    Discord's own account of the failure; with `barred_for`, Cloudflare refuses it instead.
    """

    routes: Collection[str]
    times: int
    delay: float = 0
    status: int = 0
    drop: bool = False
    after: bool = False
    code: int = 0
    errors: Json | None = None
    barred_for: int = 0

    def rejection(self) -> Rejected:
        if self.barred_for:
            return Barred(self.barred_for)
        if self.status == 429:
            return RateLimited(_RETRY_AFTER, "shared")
        rejected = Rejected(self.status, self.code, "A fault that was asked for")
        rejected.body |= {"errors": self.errors} if self.errors else {}
        return rejected


def take_fault(faults: list[Fault], route: str) -> Fault | None:
    """Removes a fault from the list once it is spent."""
    for place, fault in enumerate(faults):
        if route in fault.routes:
            fault.times -= 1
            if not fault.times:
                del faults[place]
            return fault
    return None
