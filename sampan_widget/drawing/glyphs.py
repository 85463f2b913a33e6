"""The ranks in a card's corner, as pen strokes about 16 wide and 22 high, so that no font is needed."""

_STROKES = {
    "2": "M.5 6C1-2 15.5-2 15.5 6.5 15.5 13 2 15 .5 22H16",
    "3": "M1.5 0H15L7 8.5C19 8 18 22 8 22Q2.5 22 .5 18",
    "4": "M12.5 22V0L-.5 15.5H17",
    "5": "M14.5 0H3L1.8 9.5C18 3 20 22 8 22Q3 22 .5 18.5",
    "6": "M12.5 0Q.5 1 .5 14.5a7.5 7.3 0 1 0 0-.1",
    "7": "M0 0H16Q8 10 6 22",
    "8": "M8 10C-.5 10-.5 0 8 0S16.5 10 8 10C-2.5 10-2.5 22 8 22S18.5 10 8 10",
    "9": "M3.5 22Q15.5 21 15.5 7.5a7.5 7.3 0 1 0 0 .1",
    "10": "M-2 2 .5 0V22M7.3 6a5.2 6 0 0 1 10.4 0V16a5.2 6 0 0 1-10.4 0z",
    "J": "M6 0H14V15C14 24 1 24.5 1 16",
    "Q": "M0 8a8 8 0 0 1 16 0V13.5a8 8 0 0 1-16 0zM9 15 17 23",
    "K": "M1 0V22M15 0 1 14M6.5 9 16 22",
    "A": "M-.5 22 8 0 16.5 22M2.5 16H13.5",
    "U": "M.5 0V14.5a7.5 7.5 0 0 0 15 0V0",
    "O": "M-1 11a9 11 0 1 0 0-.01z",
    "D": "M1 0V22H5C20 22 20 0 5 0z",
}

GLYPHS = {
    f"r{sign}": (
        f'<path d="{strokes}" transform="translate(7.5 9)" fill="none" stroke="currentColor" '
        'stroke-width="4.3" stroke-linecap="round" stroke-linejoin="round"/>'
    )
    for sign, strokes in _STROKES.items()
}
