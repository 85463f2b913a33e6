"""The icon for a home screen: twins on the felt."""

from pathlib import Path

from PIL import Image, ImageDraw

FELT = "#17623f"
_SIDE = 1024


def write_icon(path: Path, size: int) -> None:
    icon = Image.new("RGBA", (_SIDE, _SIDE), FELT)
    for turn in (14, -14):
        layer = Image.new("RGBA", icon.size)
        pen = ImageDraw.Draw(layer)
        pen.rounded_rectangle((342, 260, 682, 740), 36, fill="#fffdf8", outline="#0c3324", width=8)
        pen.polygon([(512, 370), (607, 500), (512, 630), (417, 500)], fill="#c8202f")
        icon.alpha_composite(layer.rotate(turn, Image.Resampling.BICUBIC, center=(512, 900)))
    icon.convert("RGB").resize((size, size), Image.Resampling.LANCZOS).save(path)
