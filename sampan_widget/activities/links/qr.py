"""Whether a link is worth showing as a QR code. The page draws it."""

_MOST_BITS = 10_150
"""In a code of 117 squares a side, less its headers. A finer one is hard to scan from a projector."""


def fits_a_qr_code(start: str, code: str) -> bool:
    """The code's capitals and digits pack closer than an address does."""
    return 8 * len(start) + 5.5 * len(code) <= _MOST_BITS
