"""How many messages one user may send in a minute."""

import math
from collections import deque
from dataclasses import dataclass, field

_WINDOW = 60


@dataclass
class _Sender:
    sent: deque[float] = field(default_factory=deque)
    quiet_until: float = 0


class Throttle:
    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._senders: dict[int, _Sender] = {}

    def wait(self, user_id: int, sent: float) -> int | None:
        """None to answer; the seconds to wait for the first message over the limit; 0 for those after it."""
        sender = self._senders.setdefault(user_id, _Sender())
        if sent < sender.quiet_until:
            return 0
        while sender.sent and sender.sent[0] <= sent - _WINDOW:
            sender.sent.popleft()
        if len(sender.sent) < self._per_minute:
            sender.sent.append(sent)
            return None
        # Waiting until half of them have aged out spares a steady flood a warning for every message.
        sender.quiet_until = sender.sent[len(sender.sent) // 2] + _WINDOW
        return math.ceil(sender.quiet_until - sent)

    def forget_idle(self, now: float) -> None:
        self._senders = {user: sender for user, sender in self._senders.items() if sender.sent[-1] > now - _WINDOW}
