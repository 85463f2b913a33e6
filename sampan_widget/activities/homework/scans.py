"""Which scanned hand-ins are in the grid. `frontend/storage/scans.js` holds them."""

import re

from ...scene.types import Intent, Scans
from ..keeping.reading import Data, Kept

_MOST_SCANS = 20_000


class ScanLog:
    """It is kept with the codes, so a grid that comes back without a scan is given it again."""

    def __init__(self) -> None:
        self._seen: list[str] = []
        self._cleared: list[str] = []

    def unseen(self, lines: str) -> dict[str, str]:
        """By id, from lines that each have an id and a hand-in."""
        known = {*self._seen, *self._cleared}
        found = re.findall(r"(?m)^([a-z0-9]{1,20}) (.*)$", lines)
        return {scan: text for scan, text in found if scan not in known}

    def mark_seen(self, scans: dict[str, str]) -> None:
        self._seen = [*self._seen, *scans][-_MOST_SCANS:]

    def clear(self) -> None:
        self._seen, self._cleared = [], self._seen

    def for_the_page(self, intent: Intent) -> Scans:
        return {"intent": intent, "seen": self._seen, "cleared": self._cleared}

    def keep(self) -> Data:
        return {"scans": list(self._seen), "cleared_scans": list(self._cleared)}

    def resume(self, kept: Kept) -> None:
        if kept.has("scans"):
            self._seen = kept.each("scans", str, _MOST_SCANS)
            self._cleared = kept.each("cleared_scans", str, _MOST_SCANS)
