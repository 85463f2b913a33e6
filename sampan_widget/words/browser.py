"""The words that the page needs with no trip to the kernel. It fills in each {blank}."""

from .language import Text, Texts, _

PAGE_WORDS = Texts(
    {
        "table": Text("Card table: {title}"),
        "you": Text("you", "tag on a seat"),
        "dealer": Text("dealer", "tag on a seat"),
        # Translators: one letter or character, on a small disc.
        "dealer_mark": Text("D", "the dealer's mark"),
        "to_act": Text("to act", "tag on a seat"),
        "one_card": Text("1 card"),
        # Translators: it must read well for any number but 1.
        "cards": Text("{count} cards"),
        # Translators: {count} cards are in it. It must read well for any number.
        "pile": Text("Pile · {count}"),
        # Translators: {count} cards are in it. It must read well for any number.
        "stock": Text("Stock · {count}"),
        "top_card": Text("top card: {card}"),
        "beneath": Text("beneath it: {card}"),
        "at_bottom": Text("the Hund, at the bottom: {card}"),
        "legal": Text("can be played"),
        "illegal": Text("cannot be played now"),
        "moves": Text("Moves"),
        "notes": Text("Notes", "the panel of analysis and comments"),
        "why": Text("Why?"),
        "start": Text("The start"),
        "earlier": Text("Earlier moves"),
        "later": Text("Later moves"),
        # Translators: other moves that were tried at this point.
        "variation": Text("or: {moves}"),
        "main_line": Text("main line: {moves}"),
        # Translators: marks what we decided where the traditional rules are silent.
        "ruling": Text("Ruling"),
        "learn_again": Text("Learn it again"),
        "proof": Text("proof", "tag on a line of moves"),
        # Translators: {count} more moves follow. It must read well for any number.
        "and_more": Text("{moves} and {count} more"),
        "list": Text("{first}, {next}", "list"),
        "sentences": Text("{first} {next}", "sentences"),
        # Translators: a few bold words at the start of a line. End with any space that is needed.
        "run_in": Text("{heading}. "),
        # Translators: a button, and the key on the keyboard that presses it.
        "with_key": Text("{label} ({key})"),
        # Translators: it must read well for any three numbers, 0 and 1 too.
        "progress": Text("{good} rules mastered, {bad} to try again, {left} to go"),
        "speed": Text("Speed"),
        "slow": Text("Slow", "speed"),
        "normal": Text("Normal", "speed"),
        "fast": Text("Fast", "speed"),
        "instant": Text("Instant", "speed"),
        "full": Text("Full screen"),
        "leave_full": Text("Leave full screen"),
        "close": Text("Close", "verb: close a panel"),
        "copy": Text("Copy", "verb"),
        "copied": Text("Copied. Paste it wherever you like."),
        "copy_by_hand": Text("Select this text and copy it."),
        "link": Text("The link"),
        "copy_link": Text("Copy the link"),
        "copy_link_by_hand": Text("Select the link and copy it."),
        "hand_in_qr": Text("QR code of your name and code"),
        "qr": Text("QR code of the link"),
        "enlarge": Text("Fill the screen"),
        "bad_file": Text(
            "That file is too large or cannot be read. Choose a text file, and not a picture or a video."
        ),
        "not_posted": Text(
            "This browser cannot keep the question. Copy it as text, and paste it into your set."
        ),
        "set_not_kept": Text(
            "This browser cannot keep your set. Before you leave, open Set and download it."
        ),
        "set_unreadable": Text(
            "The set that this browser kept cannot be read. Open it from a file, or make it again."
        ),
        "work_not_kept": Text(
            "This browser cannot keep your work here, so it lasts only until the cell is run again."
        ),
        "silent": Text("Python (the kernel) is not answering. If a cell is still running, wait for it."),
        "silent_status": Text("Waiting for the kernel. If it has stopped, run the notebook again."),
        "gone": Text("Python (the kernel) has stopped, so this table cannot go on."),
        "gone_status": Text("The kernel has stopped. Run the notebook again."),
        "waking": Text("Getting the cards ready…"),
        "tap_kept": Text("Your tap is kept. The cards are nearly ready…"),
        "cut_off": Text("The computer that runs this table is not answering."),
        "cut_off_status": Text("Waiting for an answer. If none comes, reload the page."),
        "run_again": Text("To start again, choose Run ▸ Run All Cells, or reload the page."),
        "reload": Text("To start again, reload the page."),
        "rescue": Text("Copy or download your game now."),
        "reopen": Text("Then open your game from the table’s Game menu."),
        "moves_only": Text("It holds no hidden card, so it opens only at a table with this position."),
        "rescue_copy": Text("Copy this game"),
        "rescue_download": Text("Download this game"),
        "rescue_file": Text("game.txt", "file name"),
    }
)

FACE_DOWN = Text("face-down card")


def broken(error: BaseException) -> str:
    """For a fault of ours, or of an observer that a user attached."""
    return _(
        "Something went wrong, but the game is kept. {kind}: {error}",
        kind=type(error).__name__,
        error=str(error)[:200],
    )
