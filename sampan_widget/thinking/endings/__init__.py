"""Every ending of Voller Hund and Gööck with two players left, solved.

`layouts.py` numbers the positions, `tables/` holds their values, and `lookup.py` reads them.
`python -m tools.endings` derives the tables from the rules.
"""

from .lookup import Endings, endings_for, endings_of

__all__ = ["Endings", "endings_for", "endings_of"]
