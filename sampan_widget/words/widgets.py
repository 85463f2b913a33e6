"""What is wrong with a value that was given to a widget, and the way out."""

from .errors import quoted


def not_a_switch(name: str, value: object) -> str:
    return f"{name} cannot be {quoted(value)}. Set it to True or False, with no quotes."


def not_a_layout(value: object) -> str:
    return f'The layout cannot be {quoted(value)}. Give one like this: layout={{"width": "600px"}}.'
