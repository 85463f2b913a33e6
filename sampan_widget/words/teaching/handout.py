"""The headings of a handout."""

from ..language import Text, _, pgettext

AIM, SETTING_UP, PLAYING, MISHAPS = (
    Text("The aim"),
    Text("Setting up"),
    Text("Playing", "heading on a rule card"),
    Text("When something goes wrong"),
)
DOWNLOAD = Text("Download this to print")
DOWNLOAD_HOW = Text("Open the file in a browser, and print it from there.")


def card_heading(game: str) -> str:
    return _("{game}: the rules", game=game)


def worksheet_heading(game: str) -> str:
    return _("{game}: worksheet", game=game)


def key_heading(game: str) -> str:
    return _("{game}: answers", game=game)


def sheet_number(seed: int) -> str:
    return _("seed {seed}", seed=seed)


def name_blank() -> str:
    return _("Name: {blank}", blank="_" * 28)


def run_in(title: str) -> str:
    return pgettext("a heading, with its text on the same line", "{title}.", title=title)


def numbered(number: int) -> str:
    return pgettext("before a question or its answer", "{number}.", number=number)


def house_rule(way: str) -> str:
    # Translators: {way} is one or more whole sentences, which are also shown by themselves.
    return _("House rule: {way}", way=way)
