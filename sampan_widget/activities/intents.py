"""Declaring what the page may ask for. Buttons are built from these, so the type checker sees every click."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, get_type_hints

from ..engine.errors import LearnerError
from ..scene.types import Intent, Reply
from ..words.remark import Remark

P = ParamSpec("P")
_Owner = TypeVar("_Owner")

_ENVELOPE = frozenset({"type", "stamp", "id"})


class Refused(LearnerError):
    """Raised by a handler: one sentence for the status, and the rest for Why?."""

    def __init__(self, remark: Remark) -> None:
        super().__init__(str(remark))
        self.remark = remark


class Declared(Generic[P]):
    """A method that the page may call. On an object, it gives a `Handler`."""

    def __init__(self, method: Callable[..., Reply | None], *, whenever: bool, quiet: bool) -> None:
        self.method, self.name, self.whenever, self.quiet = method, method.__name__, whenever, quiet
        self.wants = {name: kind for name, kind in get_type_hints(method).items() if name != "return"}
        if _ENVELOPE & self.wants.keys() or not {*self.wants.values()} <= {int, str}:
            raise TypeError(f"{self.name} may take only an int or a str, and none of {sorted(_ENVELOPE)}.")

    def __get__(self, owner: object, _: object = None) -> "Handler[P]":
        return Handler(self, owner)


class Handler(Generic[P]):
    def __init__(self, declared: Declared[P], owner: object) -> None:
        self.declared, self._owner = declared, owner

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Reply | None:
        return self.declared.method(self._owner, *args, **kwargs)

    def sending(self, *args: P.args, **kwargs: P.kwargs) -> Intent:
        """What the page must send to make this very call."""
        return {"type": self.declared.name, **dict(zip(self.declared.wants, args, strict=False)), **kwargs}

    def arguments(self, message: Mapping[str, Any]) -> dict[str, Any] | None:
        """The arguments in a message from the page; `None` if any is missing or of another type."""
        wants = self.declared.wants
        fits = all(type(message.get(name)) is kind for name, kind in wants.items())
        return {name: message[name] for name in wants} if fits else None


def intent(
    *, whenever: bool = False, quiet: bool = False
) -> Callable[[Callable[Concatenate[_Owner, P], Reply | None]], Declared[P]]:
    """Let the page call this method. What it returns goes to the view that asked.

    A click is dropped if the situation has changed since, unless it means the same `whenever` it arrives.
    A `quiet` one changes nothing, so no new scene follows, which would restart the page's timer.
    """
    return lambda method: Declared(method, whenever=whenever or quiet, quiet=quiet)


@cache
def declared_in(kind: type) -> dict[str, Declared[...]]:
    members = (member for base in reversed(kind.__mro__) for member in vars(base).values())
    return {member.name: member for member in members if isinstance(member, Declared)}


def find_handler(parts: Iterable[object], name: str) -> Handler[...] | None:
    for part in parts:
        kind: type = type(part)
        if declared := declared_in(kind).get(name):
            return Handler(declared, part)
    return None
