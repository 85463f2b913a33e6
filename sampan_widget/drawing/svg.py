"""The few ways in which every drawing spells SVG."""

TURNED = "rotate(180 50 70)"
"""Half a turn about the middle of a card."""


def number(value: float) -> str:
    """At most two decimals, and no needless zeros."""
    return f"{round(value, 2) + 0.0:g}".removeprefix("0") or "0"


def use(name: str, x: float = 0, y: float = 0, scale: float = 1, more: str = "") -> str:
    """A shared shape, with its origin at `x`, `y`."""
    if scale != 1:
        where = f' transform="translate({number(x)} {number(y)})scale({number(scale)})"'
    else:
        where = f' x="{number(x)}" y="{number(y)}"' if x or y else ""
    return f'<use href="#sw-{name}"{where}{" " if more else ""}{more}/>'


def solid(outline: str, fill: str) -> str:
    """A filled shape."""
    return f'<path d="{outline}" fill="{fill}"/>'


def line(course: str, colour: str, width: float) -> str:
    """A stroke. Its ends and corners are those of the group that it stands in."""
    return f'<path d="{course}" fill="none" stroke="{colour}" stroke-width="{number(width)}"/>'


def ring(x: float, y: float, radius: float) -> str:
    """Path data for a circle, so that several can share one path."""
    r = number(radius)
    return f"M{number(x - radius)} {number(y)}a{r} {r} 0 1 0 0-.01z"


def rounded(*parts: str) -> str:
    """A group whose strokes have round ends and corners."""
    return f'<g stroke-linecap="round" stroke-linejoin="round">{"".join(parts)}</g>'


def double_headed(name: str, half: str) -> str:
    """The upper half of a card, and the same again upside down."""
    return f'<g id="sw-{name}">{half}</g><use href="#sw-{name}" transform="{TURNED}"/>'
