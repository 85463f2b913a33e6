"""What is said when something is sent as a link, and when one is opened."""

from ..grammar import sentences
from ..language import Text, Texts, _, ngettext

SEND_SHORT = Text("Send", "verb: send a link")
SEND_WALKTHROUGH = Text("A link and a QR code, to step through the main line")
SAVE, SAVE_TIP = Text("Save or send"), Text("A file, the text, a link and a QR code")
WHAT, COPY_TEXT = Text("What", "label of a menu: what to send"), Text("Copy the text")
KINDS = Texts(
    {
        "game": Text("The game, with all its lines"),
        "position": Text("This position, to play on from"),
        "walkthrough": Text("A walkthrough of the main line"),
    }
)
ASK_SAVE = Text("Save or send it, with everyone’s cards in it?")

THINGS = {
    "position": (Text("Send this position"), Text("Scan to open this position")),
    "game": (Text("Send this game"), Text("Scan to open this game")),
    "walkthrough": (Text("Send this walkthrough"), Text("Scan to open this walkthrough")),
    "set": (Text("Send these questions"), Text("Scan to open these questions")),
}
"""The two headings for each kind of thing that is sent."""

MAKING = Text("Making the link…")
CLOSE = Text("Close", "verb: close a panel")
DOWNLOAD = Text("Download the file")
SITE = Text("Address of your published course")
USE_SITE = Text("Use it", "use the address that was typed")

REACH = Texts(
    {
        "site": Text("It opens on any phone, tablet or computer."),
        "network": Text("It opens only on devices that are on this network."),
        "binder": Text("It starts the course on Binder, which can take a minute or more."),
        "server": Text("This link opens only here, on this computer, while the course is running."),
        "paste": Text("This link opens only here: paste it into the page “Open a link”."),
    }
)
OTHER_WAYS = Text("For a class, send the file, or give the address where the course is published.")
FILE_OPENS = Text("The file opens on the course's page “Open a link”.")
NO_QR = Text("It is too long for a QR code, so send the link or the file.")

TOO_LONG = Text("It is too long for a link, so send the file.")
OWN_GAME = Text(
    "This game has rules of its own, which a link cannot carry, so nobody could open one."
    " Send the notebook that defines the game, and this file with it."
)
ONLY_AT_A_TABLE = Text("It is too long for a link, so send the file. A game opens from a table's Game menu.")

NOT_AN_ADDRESS = Text(
    "That is not a web address. Open your published course, and copy the address of any page."
)
SERVER_NOT_SITE = Text(
    "That address belongs to a running server, and a link must outlive it. Give the published site's address."
)
SITE_IS_HERE = Text(
    "That address means “this computer”, so nobody else could open it. Give the published one."
)

TITLE = Text("Open a link")
WAITING = Text("Paste a link that you were sent, or open a file.")
OPENS_HERE = Text("What you were sent opens here")
PASTE = Text("Paste the link")
ANOTHER = Text("Open another")

NO_LINK = Text("There is no link to a game or to questions in this. Copy the whole link, and paste it again.")
CUT_EARLY = Text(
    "This link was cut short, before the part that holds the cards."
    " Copy the whole link, or ask for the QR code or the file."
)
CHANGED = Text(
    "Part of this link was changed or lost on its way."
    " Copy the whole link, or ask for the QR code or the file."
)
NEWER = Text("This link was made by a newer version of the course. Open it there, or update this one.")
TOO_BIG = Text("This holds more than a link may. A long game opens as a file, from a table's Game menu.")
SEVERAL = Text("There is more than one link in this. Paste one at a time.")
NOT_A_GAME = Text("This link holds questions, not a game. Paste it into the page “Open a link”.")


def cut_short(missing: int) -> str:
    lost = ngettext(
        "This link was cut short: its last letter is missing.",
        "This link was cut short: its last {count} letters are missing.",
        missing,
    )
    return sentences(
        lost, _("Chat programs can do that. Copy the whole link, or ask for the QR code or the file.")
    )


def not_for_classroom(length: int, limit: int) -> str:
    return _(
        "Google Classroom takes links of up to {limit:,} characters, and this one has {length:,}."
        " There, attach the file instead.",
        limit=limit,
        length=length,
    )


def heading(kind: str, *, scan: bool) -> str:
    send, scan_to_open = THINGS[kind]
    return scan_to_open() if scan else send()


def cannot_open(cause: object) -> str:
    return sentences(_("What was sent cannot be opened."), str(cause))
