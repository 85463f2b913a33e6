"""The value of each house rule at one table."""

from typing import Any, NoReturn

from ..lazy_imports import say


class HouseRules(dict[str, Any]):
    """It cannot be changed, because every position of a game shares it."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError(say("rules_frozen"))

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type, tuple[dict[str, Any]]]:
        return HouseRules, (dict(self),)
