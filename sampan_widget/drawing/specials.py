"""The two drawings that fill a whole card: the Hund and the back."""

from .svg import line, ring, rounded, solid

_COAT, _SHADE, _EARS, _CREAM, _DARK = "#d08a3e", "#b06d2a", "#6e3d1b", "#fffaf0", "#2a1a12"
_GOLD, _RED = "#f3c765", "#8f1d2c"
_BONE = "M52 23 78 17M48.6 20.6h.1M49.9 26.8h.1M80 13.2h.1M81.3 19.4h.1"

# The dog bows to play, which puts its face in the strip that shows from under the pile.
DOG = (
    '<rect width="100" height="140" rx="8" fill="#e0a526"/>'
    '<rect x="3.2" y="3.2" width="93.6" height="133.6" rx="5.5" fill="#fff1c9"/>'
) + rounded(
    solid(ring(62, 70, 31), "#ffdf8e"),
    line(_BONE, "#9a6410", 8.6),
    line(_BONE, _CREAM, 6.2),
    solid("M8 127a42 5 0 1 0 0-.01", "#ecd08a"),
    line("M70 88Q75 104 70 122h-4", _SHADE, 9),
    line("M77 68Q90 56 81 42", _COAT, 7.5),
    line("M83.7 48Q83 45 81 42", _CREAM, 7.5),
    line("M73 40q-2 4 0 8M89 39q3 4 3 8", _SHADE, 1.3),
    solid("M30 92C48 88 54 63 73 63 90 63 92 82 84 94 72 104 62 121 36 121z", _COAT),
    solid("M54 75Q62 63 73 63C78 76 62 88 54 75", _EARS),
    line("M80 85Q88 104 85 123", _COAT, 10),
    line("M85 124h-4", _CREAM, 8.5),
    line("M32 116 15 123M54 110Q54 123 41 124", _COAT, 10),
    line("M17 123.5h-5M42 124.5h-5", _CREAM, 9),
    line("M11 125v2m4-2v2M36 126v2m4-2v2", _SHADE, 0.9),
    line("M17 104Q31 117 45 101", "#c5232f", 5),
    '<circle cx="30" cy="114" r="3.8" fill="#ffd166" stroke="#9a6410"/>',
    solid("M28 66C42 66 46 76 46 89S38 107 28 107 10 102 10 89 14 66 28 66", _COAT),
    solid("M26 66h4Q30 82 35 88C44 96 38 107 28 107S12 96 21 88Q26 82 26 66", _CREAM),
    solid(
        "M20 67C8 64 3 80 5 92 7 100 14 95 14 86Q14 75 20 67"
        "M36 67C48 64 53 80 51 92 49 100 42 95 42 86Q42 75 36 67",
        _EARS,
    ),
    solid("M24.5 99h7v5a3.5 3.5 0 0 1-7 0z", "#ee6a78"),
    solid(ring(20.5, 83, 3) + ring(35.5, 83, 3) + "M23.5 91Q28 88 32.5 91 32 95 28 96 24 95 23.5 91", _DARK),
    line("M20.5 97q4 5 7.5.5 3.5 4.5 7.5-.5M28 95v2", _DARK, 1.3),
    line("M21.4 82h.1M36.4 82h.1M26.5 91.3h1.5", "#fff", 1.7),
)

BACK = (
    '<rect x=".5" y=".5" width="99" height="139" rx="7.5" fill="#fffaf0" stroke="#8d8a86"/>'
    f'<rect x="5" y="5" width="90" height="130" rx="4.5" fill="{_RED}"/>'
    f'<rect x="9" y="9" width="82" height="122" rx="2" fill="none" stroke="{_GOLD}"/>'
) + rounded(
    line("".join(f"M14 {y}" + "q9 8 18 0" * 4 for y in (15, 24, 33, 103, 112, 121)), "#bd4a4c", 1.5),
    f'<circle cx="50" cy="70" r="30" fill="#6d1322" stroke="{_GOLD}" stroke-width="1.6"/>',
    solid("M47 47Q61 52 66 73H47zM44 55Q36 62 35 73H44z", "#fff0cf"),
    line("M47 55l9-2M47 61l14-1M47 67H64", "#6d1322", 0.9),
    solid("M27 73Q50 81 74 72 70 85 60 85H40Q31 85 27 73", _GOLD),
    line("M45.5 46V78M35 89q3.8 3 7.5 0 3.8 3 7.5 0 3.8 3 7.5 0 3.8 3 7.5 0", _GOLD, 1.4),
)
