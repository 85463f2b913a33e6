"""Cards and moves as they are typed in Chinese, where no space divides them: 红桃7、黑桃K。"""

import re

_SUITS = {"♥": "红桃 红心", "♠": "黑桃", "♦": "方块 方片 方砖", "♣": "梅花 草花"}
_RANKS = dict(zip("二三四五六七八九十", map(str, range(2, 11)), strict=True))
_RANKS |= {"勾": "J", "钩": "J", "圈": "Q", "尖": "A"}
_OTHERS = {" pickup ": "收牌 拿牌 捡牌", " flip ": "翻牌", " pass ": "过牌 不要 过", ",": "、 。 ､ ｡ 和"}
_MEANINGS = {word: f" {sign}" for sign, words in _SUITS.items() for word in words.split()}
_MEANINGS |= {word: meaning for meaning, words in _OTHERS.items() for word in words.split()}


def without_chinese(text: str) -> str:
    """A numeral is a rank only after a suit."""
    if text.isascii():
        return text
    text = re.sub("|".join(_MEANINGS), lambda found: _MEANINGS[found[0]], text)
    return re.sub(f"(?<=[♥♠♦♣]) ?([{''.join(_RANKS)}])", lambda found: _RANKS[found[1]], text)
