"""What is wrong with a value that was given to a widget, and the way out."""

from .errors import quoted
from .language import Text, _

UNKNOWN_HAND = Text(
    "A person cannot play a hand with unknown cards. Choose a seat whose cards are all known."
)


def not_a_layout(value: object) -> str:
    return _(
        'The layout cannot be {text}. Give one like this: layout={{"width": "600px"}}.', text=quoted(value)
    )


def fixed_option(kind: str, name: str) -> str:
    # Translators: {kind} is the name of a Python class, such as Table.
    return _(
        "{option} cannot be changed once the {kind} is made. Make another: sw.{kind}(…, {option}=…).",
        option=name,
        kind=kind,
    )


def misspelt_option(name: str, option: str) -> str:
    return _("There is no option called {name}. Did you mean {option}?", name=name, option=option)
