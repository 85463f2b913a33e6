"""What has changed in kept data. A scene carries only that, so a move's message does not grow."""

from collections.abc import Iterator

from ...scene.types import Change
from .reading import Data


def changes(old: Data, new: Data) -> list[Change]:
    """`frontend/storage/kept.js` applies these."""
    return list(_changes([], old, new))


def _changes(path: list[str], old: object, new: object) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict):
        yield from (Change(at=[*path, key]) for key in old if key not in new)
        for key, value in new.items():
            if key not in old:
                yield {"at": [*path, key], "set": value}
            elif old[key] is not value and old[key] != value:
                yield from _changes([*path, key], old[key], value)
    elif isinstance(old, str | list) and isinstance(new, str | list) and old and new[: len(old)] == old:
        yield {"at": path, "add": new[len(old) :]}
    else:
        yield {"at": path, "set": new}
