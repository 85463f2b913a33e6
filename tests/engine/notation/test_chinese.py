"""Cards and moves as they are typed in Chinese and German."""

import pytest

import sampan_widget as sw

HEAD = "game: hund\n小明：{}\n小红：10C AD\n小刚：QD JH\npile: 8S 10H\nturn: 小明\n"
CLEAN = HEAD.format("7H 9H KS")


@pytest.mark.parametrize(
    "typed",
    [
        "红桃7 红桃9 黑桃K",
        "红桃7红桃9黑桃k",
        "红桃７、红心９、黑桃Ｋ。",
        "红桃七，红桃九和黑桃K",
        "７Ｈ\u3000９Ｈ；ＫＳ",
        "7红桃、9红桃、K黑桃",
    ],
)
def test_a_hand(typed):
    assert sw.Position.parse(HEAD.format(typed)) == sw.Position.parse(CLEAN)


@pytest.mark.parametrize(
    "typed",
    [
        "红桃7｛好牌。｝黑桃K（红桃9）、收牌。",
        "１。红桃７ ｛好牌。} ２．黑桃Ｋ （红桃九） 拿牌",
        "Herz 7 {好牌。} Laub König (Herz Neun) aufnehmen",
    ],
)
def test_moves_and_comments(typed):
    assert sw.Game.parse(f"{CLEAN}moves：{typed}") == sw.Game.parse(
        f"{CLEAN}moves: 7H {{好牌。}} KS (9H) pickup"
    )


def test_a_comment_keeps_its_own_words_and_signs():
    for comment in ("{红桃7、｛过｝}", "｛红桃7、{过｝"):
        assert sw.Game.parse(f"{CLEAN}moves: 7H {comment}").comment == comment[1:-1]


@pytest.mark.parametrize(
    ("typed", "cause"), [("红桃", "needs a rank"), ("红桃7 大王", "“大王” is not a card")]
)
def test_what_is_no_card_is_named(typed, cause):
    with pytest.raises(sw.NotationError, match=cause):
        sw.Position.parse(HEAD.format(typed))


def test_a_single_move():
    assert sw.Position.parse(CLEAN).play("红桃７").pile[-1] == "7H"
