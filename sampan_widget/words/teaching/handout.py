"""The headings of a handout."""

NAME_BLANK = "Name: " + "_" * 28
AIM, SETTING_UP, PLAYING, MISHAPS = "The aim", "Setting up", "Playing", "When something goes wrong"
DOWNLOAD = "Download this to print"
DOWNLOAD_HOW = "Open the file in a browser, and print it from there."


def card_heading(game: str) -> str:
    return f"{game}: the rules"


def worksheet_heading(game: str) -> str:
    return f"{game}: worksheet"


def key_heading(game: str) -> str:
    return f"{game}: answers"


def sheet_number(seed: int) -> str:
    return f"seed {seed}"
