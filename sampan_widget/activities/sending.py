"""Sending something as a link and a QR code, which any activity can do.

Put a `Sending` among the activity's `parts`, call `add_to` last in `draw`, and call `open` from an intent.
"""

import re
from typing import TYPE_CHECKING, cast

from ..engine.errors import NotationError
from ..engine.rules import GAMES
from ..scene.types import Reply, Scene, SendCard
from ..words.faces import FACES
from ..words.table import sending as words
from .controls import button, entry, field
from .intents import intent
from .keeping.reading import Data, Kept

if TYPE_CHECKING:
    from .links.code import Kind, Sent

LONGEST_LINK = 4000
"""Longer ones are cut by chat programs, and Binder's servers refuse them."""
LONGEST_IN_CLASSROOM = 2024
"""What Google Classroom takes."""
WALKTHROUGH_MARK = "# walkthrough\n"
"""The first line of a walkthrough's file, which is otherwise a game's."""
_LONGEST_KEPT = 2_000_000


class Sending:
    def __init__(self) -> None:
        self._sent: Sent | None = None
        # Neither is kept: the work may come back on another server. The page says them each time.
        self._page: str | None = None
        self._site = self._filename = ""

    def open(self, kind: "Kind", text: str, faces: str = "french", filename: str = "") -> None:
        from .links.code import Sent

        self._page = self._page if self._sent else None
        self._sent = Sent(kind, text, faces)
        self._filename = filename or ("questions" if kind == "set" else kind)

    @property
    def kind(self) -> str:
        return self._sent.kind if self._sent else ""

    @property
    def text(self) -> str:
        """As its file has it."""
        return WALKTHROUGH_MARK * (self.kind == "walkthrough") + (self._sent.text if self._sent else "")

    @property
    def is_open(self) -> bool:
        return self._sent is not None

    def add_to(self, scene: Scene) -> None:
        if not self._sent:
            return
        card: SendCard = {
            "title": words.heading(self._sent.kind, scan=False),
            "lines": [words.MAKING()],
            "link": "",
            "qr": False,
            "controls": [button(words.DOWNLOAD(), self.download_sent)],
            "close": button(words.CLOSE(), self.close_sending, primary=True, key="Escape"),
        }
        if self._page is not None:
            self._add_link(card, self._sent, self._page)
            card["site"] = self._site
        scene["sending"] = card
        scene.pop("timer", None)  # nothing happens behind it

    def _add_link(self, card: SendCard, sent: "Sent", page: str) -> None:
        from .links.address import address_for
        from .links.code import write_code
        from .links.qr import fits_a_qr_code

        if _has_own_game(sent.text):
            card["lines"] = [words.OWN_GAME()]
            return
        address = address_for(page, self._site)
        try:
            code = write_code(sent)
        except NotationError:
            card["lines"] = [words.ONLY_AT_A_TABLE()]
            return
        if len(address.start + code) > LONGEST_LINK:
            card["lines"] = [words.TOO_LONG(), words.FILE_OPENS()]
            return
        card["link"], card["lines"] = address.start + code, [words.REACH[address.reach]]
        if not address.travels or (self._site and address.start.startswith(self._site)):
            card["controls"].append(field(words.SITE(), entry(self.use_site), words.USE_SITE(), self._site))
        if not address.travels:
            card["lines"] += [words.OTHER_WAYS(), words.FILE_OPENS()]
            return
        if len(card["link"]) > LONGEST_IN_CLASSROOM:
            too_long = words.not_for_classroom(len(card["link"]), LONGEST_IN_CLASSROOM)
            card["lines"] += [too_long, words.FILE_OPENS()]
        card["qr"] = fits_a_qr_code(address.start, code)
        card["lines"] += [] if card["qr"] else [words.NO_QR()]
        card["title"] = words.heading(sent.kind, scan=card["qr"])

    @intent(whenever=True)
    def locate(self, page: str, site: str) -> None:
        """The page says where links open beside it, and which published site it was last told of."""
        self._page, self._site = page, site[:1000]

    @intent(whenever=True)
    def use_site(self, value: str) -> None:
        from .links.address import checked_site

        self._site = checked_site(value) if value.strip() else ""

    @intent(whenever=True)
    def download_sent(self) -> Reply | None:
        return self._sent and {"type": "parcel", "text": self.text, "filename": f"{self._filename}.txt"}

    @intent(whenever=True)
    def close_sending(self) -> None:
        self._sent = None

    def keep(self) -> Data | None:
        return self._sent._asdict() if self._sent else None

    def resume(self, kept: Kept) -> None:
        """From the activity's kept data, which has what `keep` gave under "sending", or lacks it."""
        if kept.has("sending"):
            part = kept.part("sending")
            kind = cast("Kind", part.one_of("kind", words.THINGS))
            self.open(kind, part.text("text", _LONGEST_KEPT), part.one_of("faces", FACES))


def _has_own_game(text: str) -> bool:
    """Text only names a game, and the page that opens a link has none but ours."""
    above_comments = text.partition("\nmoves:")[0]
    return not GAMES.keys() >= set(re.findall(r"(?m)^game: (.*)$", above_comments))
