"""The court figures. Each is an upper half, in a robe of `currentColor` with skin of the inherited fill."""

from .svg import line, ring, rounded, solid, use

_INK, _GOLD, _DEEP_GOLD, _WHITE = "#2a2233", "#f4bd3f", "#b9821a", "#fffdf8"
_CHESTNUT, _DARK_HAIR = "#8a4520", "#3a2a2a"


def _edged(outline: str, fill: str, edge: str = _DEEP_GOLD) -> str:
    return f'<path d="{outline}" fill="{fill}" stroke="{edge}" stroke-width=".8"/>'


_FACE = (
    '<path d="M46 42h8v9h-8zM39.5 25h21v10a10.5 11 0 0 1-21 0z"/>'
    + solid(ring(45.4, 33.5, 1.4) + ring(54.6, 33.5, 1.4), _INK)
    + f'<path d="{ring(43.3, 38, 2.2)}{ring(56.7, 38, 2.2)}" fill="#e8524a" opacity=".35"/>'
    + line("M43.5 30.3q2-1.2 3.8 0m5.4 0q2-1.2 3.8 0M50.3 34.5l1 3H49.5", "#7a4630", 0.8)
)
_SMILE = line("M47 40.5q3 2.6 6 0", "#a8252f", 1.2)
_ROBE = solid(
    "M22 70.3C24 62 30 62 32 55Q34 49 44 47L50 51 56 47Q66 49 68 55C70 62 76 62 78 70.3z", "currentColor"
)
_BELT = line("M23 70H77", _GOLD, 4) + line("M26 70H74", _WHITE, 0.8)
_HAND = solid("M67 54 80 57V65L68 67z", "currentColor") + line("M77.5 57V65", _GOLD, 2.2)
_FIST = f'<path d="{ring(82, 60.5, 3.8)}"/>'

FRAME = "M34 6H89q5 0 5 5V77q0 4-4 4H74q-4 0-4 4V130q0 4-4 4H11q-5 0-5-5V63q0-4 4-4H26q4 0 4-4V10q0-4 4-4z"
"""The panel behind a figure, cut away for the two indices."""

FIGURES = {
    "face": _FACE,
    "robe": _ROBE,
    "king": rounded(
        _edged("M38 24Q32 36 35 45H65Q68 36 62 24z", "#e4e1e0", "#9b96a0"),
        use("robe"),
        solid("M44 50H56V70H44z", _GOLD),
        _edged("M42 46Q31 48 31 58 41 63 50 55 59 63 69 58 69 48 58 46z", _WHITE, "#9b96a0"),
        line("M35.5 54v2M40 51v2M42 56v1.5M64.5 54v2M60 51v2M58 56v1.5M50 61v.1M50 65v.1", _INK, 1.5),
        use("face"),
        _edged("M39.5 36Q43 42 50 39 57 42 60.5 36 62 50 50 56 38 50 39.5 36z", "#f1efee", "#9b96a0"),
        line("M47.5 43.5q2.5 2 5 0", "#a8252f", 1.2),
        line("M43 41.5q4 1.5 7-2 3 3.5 7 2", "#8d8792", 1.3),
        solid("M40 22Q40 12 50 12T60 22z", "currentColor"),
        _edged("M38 27 35 13 43.5 20 50 10.5 56.5 20 65 13 62 27z", _GOLD),
        solid(ring(50, 22.5, 2) + ring(42.5, 24, 1.2) + ring(57.5, 24, 1.2), "currentColor"),
        _BELT,
    ),
    "queen": rounded(
        solid("M37 28C37 17 63 17 63 28S71 44 66 52H34C29 44 37 38 37 28", _CHESTNUT),
        use("robe"),
        _edged("M42 47Q50 52 58 47L62 49Q59 59 50 59T38 49z", _WHITE),
        solid("M46 59H54L58 70H42z", _GOLD),
        line("M36 60l-3 6M64 60l3 6", _GOLD, 1.2),
        use("face"),
        _SMILE,
        solid("M38 34V24H62V34Q59 27 50 25.5 41 27 38 34", _CHESTNUT),
        _edged("M40 23 38 15Q43 20 44.5 17L50 11 55.5 17Q57 20 62 15L60 23Q50 20.5 40 23z", _GOLD),
        _edged(ring(38, 14, 1.6) + ring(50, 10.3, 1.6) + ring(62, 14, 1.6), _WHITE),
        solid(ring(50, 17.8, 1.7) + ring(50, 54.5, 2), "currentColor"),
        solid(ring(39, 40, 1.6) + ring(61, 40, 1.6), _GOLD),
        _BELT,
    ),
    "jack": rounded(
        solid("M37 25H63Q66 36 64 42H36Q34 36 37 25", "#d08f2e"),
        use("robe"),
        line("M38 52 58 68", _GOLD, 4.5),
        use("face"),
        _SMILE,
        _edged("M42 46 50 50.5 58 46 61 50 54 55.5 50 51 46 55.5 39 50z", _WHITE, "#9b96a0"),
        solid("M39 24H61V30Q54 29 51 26 46 30 39 30", "#d08f2e"),
        _edged("M55 20Q57 8 72 9 69 19 55 20z", _WHITE),
        solid("M37 25C28 18 44 12 53 15S68 21 63 25z", "currentColor"),
        line("M38 24.5H62", _GOLD, 2.6),
        _BELT,
    ),
    "ober": rounded(
        solid("M37 25H63Q68 38 64 45H36Q32 38 37 25", _DARK_HAIR),
        use("robe"),
        line("M34 53l7-3M66 53l-7-3", _GOLD, 4),
        line("M45 58H55M44 62H56M43 66H57", _GOLD, 1.6),
        use("face"),
        line("M47.5 42q2.5 1.8 5 0", "#a8252f", 1.2),
        line("M43.5 38.5q2.5 3 6.5.5 4 2.5 6.5-.5", _DARK_HAIR, 1.5),
        _edged("M42 46Q50 50 58 46L55 52 50 56 45 52z", _WHITE, "#9b96a0"),
        solid("M40 25 42 11H58L60 25z", "currentColor"),
        line("M41.5 21.5H58.5", _GOLD, 2.6),
        _edged("M44 23Q33 20 33 9 43 11 44 23z", _WHITE),
        line("M35 25q15 3 30 0", "currentColor", 3.4),
        _BELT,
    ),
    "sword": rounded(
        _edged("M79.5 52V17L82 11 84.5 17V52z", "#f2f5f9", "#6d7689"),
        _HAND,
        line("M76 53H88M82 54V68", _DEEP_GOLD, 2.8),
        _FIST,
    ),
    "flower": rounded(
        line("M82 69V30", "#2d7d46", 1.7),
        solid("M82 50Q74 48 74 40 82 42 82 50M82 45Q90 43 90 36 82 38 82 45", "#3f9a52"),
        solid(
            "".join(ring(x, y, 3.7) for x, y in ((82, 19), (87, 22.6), (85, 28.4), (79, 28.4), (77, 22.6))),
            "currentColor",
        ),
        solid(ring(82, 24.2, 3), _GOLD),
        _HAND,
        _FIST,
    ),
    "oar": rounded(
        line("M82 75V32", _CHESTNUT, 2.2),
        _edged("M78 12H86Q89 29 82 36 75 29 78 12z", _GOLD),
        line("M78.5 18h7M78.5 22h7", "currentColor", 1.8),
        _HAND,
        _FIST,
    ),
    "sceptre": rounded(line("M82 69V30", _DEEP_GOLD, 2.4), line("M78.5 35h7", _GOLD, 3), _HAND, _FIST),
}
