"""A link as a QR code."""

from functools import lru_cache

MOST_SQUARES = 117
"""Along one side. A finer code is hard to scan from a projector."""
_MOST_LETTERS = 1853  # that such a code can hold


@lru_cache(maxsize=8)
def qr_rows(start: str, code: str) -> tuple[str, ...]:
    """A row of 0s and 1s for each row of squares, with 1 for dark; none, if the link is too long."""
    import segno

    if len(start + code) > _MOST_LETTERS:
        return ()
    # In two parts, because capitals and digits pack closer than an address does.
    rows = segno.make_qr([start, code]).matrix  # type: ignore[arg-type]
    return tuple("".join(map(str, row)) for row in rows) if len(rows) <= MOST_SQUARES else ()
