"""The words that the page needs with no trip to the kernel. It fills in each {blank}."""

PAGE_WORDS = {
    "table": "Card table: {title}",
    "you": "you",
    "dealer": "dealer",
    "dealer_mark": "D",
    "to_act": "to act",
    "one_card": "1 card",
    "cards": "{count} cards",
    "pile": "Pile · {count}",
    "stock": "Stock · {count}",
    "top_card": "top card: {card}",
    "beneath": "beneath it: {card}",
    "at_bottom": "the Hund, at the bottom: {card}",
    "legal": "can be played",
    "illegal": "cannot be played now",
    "moves": "Moves",
    "notes": "Notes",
    "start": "The start",
    "earlier": "Earlier moves",
    "later": "Later moves",
    "variation": "or: {moves}",
    "main_line": "main line: {moves}",
    "and_more": " and {count} more",
    "progress": "{good} right, {bad} missed, {left} to go",
    "speed": "Speed",
    "slow": "Slow",
    "normal": "Normal",
    "fast": "Fast",
    "instant": "Instant",
    "full": "Full screen",
    "leave_full": "Leave full screen",
    "close": "Close",
    "copied": "Copied. Paste it wherever you like.",
    "copy_by_hand": "Select this text and copy it.",
    "bad_file": "That file is too large or cannot be read. Choose a game that was saved from a table.",
    "silent": "Python (the kernel) is not answering. If a cell is still running, wait for it.",
    "silent_status": "Waiting for the kernel. If it has stopped, run the notebook again.",
    "gone": "Python (the kernel) has stopped, so this table cannot go on.",
    "gone_status": "The kernel has stopped. Run the notebook again.",
    "run_again": "To start afresh, choose Run ▸ Run All Cells, or reload the page.",
    "rescue": (
        "Copy or download your game now. Then choose Run ▸ Run All Cells, or reload the page,"
        " and open it from the table’s Explore menu."
    ),
    "moves_only": "It holds the moves alone, so that table must start from the same position.",
    "rescue_copy": "Copy this game",
    "rescue_download": "Download this game",
    "rescue_file": "game.txt",
}

FACE_DOWN = "face-down card"


def broken(error: BaseException) -> str:
    """For a fault of ours, or of an observer that a user attached."""
    return f"Something went wrong, but the game is kept. {type(error).__name__}: {str(error)[:200]}"
