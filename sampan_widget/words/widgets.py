"""What is wrong with a value that was given to a widget, and the way out."""

from .errors import quoted
from .language import Text

UNKNOWN_HAND = Text(
    "A person cannot play a hand with unknown cards. Choose a seat whose cards are all known."
)


def not_a_switch(name: str, value: object) -> str:
    return f"{name} cannot be {quoted(value)}. Set it to True or False, with no quotes."


def not_a_layout(value: object) -> str:
    return f'The layout cannot be {quoted(value)}. Give one like this: layout={{"width": "600px"}}.'


def fixed_option(kind: str, name: str) -> str:
    return f"{name} cannot be changed once the {kind} is made. Make another: sw.{kind}(…, {name}=…)."


def misspelt_option(name: str, option: str) -> str:
    return f"There is no option called {name}. Did you mean {option}?"
