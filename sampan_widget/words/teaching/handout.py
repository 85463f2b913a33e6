"""The headings of a handout."""

from ..language import Text

NAME_BLANK = "Name: " + "_" * 28
AIM, SETTING_UP, PLAYING, MISHAPS = (
    Text("The aim"),
    Text("Setting up"),
    Text("Playing"),
    Text("When something goes wrong"),
)
DOWNLOAD = Text("Download this to print")
DOWNLOAD_HOW = Text("Open the file in a browser, and print it from there.")


def card_heading(game: str) -> str:
    return f"{game}: the rules"


def worksheet_heading(game: str) -> str:
    return f"{game}: worksheet"


def key_heading(game: str) -> str:
    return f"{game}: answers"


def sheet_number(seed: int) -> str:
    return f"seed {seed}"
