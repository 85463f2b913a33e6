"""Still pictures: what they show, what they keep back, and that a browser finds room for all of it."""

import base64
import re
from html.parser import HTMLParser
from itertools import combinations
from math import atan2, tau
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sampan_widget.drawing.glyphs import GLYPHS
from sampan_widget.drawing.picture import picture, picture_html
from sampan_widget.engine.cards import cards_of

PACK = cards_of("7 8 9 10 J Q K A", "C D S H")
NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
AWKWARD = [
    '<b>&"it\'s"</b> $x$',
    "W" * 40,
    "🐕" * 40,
    "שלום עולם " * 4,
    "舢舨" * 20,
    "Щ" * 40,
    "m" * 40,
    "l" * 40,
]


def held(cards, legal=None):
    cards = cards.split() if isinstance(cards, str) else cards
    return [{"card": card} | ({} if legal is None else {"legal": card in legal.split()}) for card in cards]


def seat(name, cards, **more):
    count, cards = (cards, None) if isinstance(cards, int) else (len(cards), cards)
    plain = {"name": name, "count": count, "cards": cards, "dealer": False, "turn": False, "you": False}
    return plain | {"note": ""} | more


def scene(**more):
    return {
        "title": "Hund",
        "subtitle": "Seed 7",
        "faces": "french",
        "seats": [
            seat("Ann", held("7C KC 9D 10S JS 8H QH AH", "7C KC"), turn=True, you=True),
            seat("Bob", 9),
            seat("Cy", 11, dealer=True),
        ],
        "bottom": 0,
        "pile": ["8S", "7D", "10D", "9C"],
        "hund": True,
        "stock": None,
        "status": "The top card is 9♣. You have clubs, so you must play one.",
    } | more


def crowded(players, cards, names=AWKWARD):
    seats = [
        seat(name, cards, dealer=True, turn=True, you=True, note="out first") for name in names[:players]
    ]
    return scene(
        title="W" * 80,
        subtitle="empty_stock=fewest " * 9,
        seats=seats,
        stock=12,
        question="Which cards may " + "W" * 90 + " play?",
        banner=f"{AWKWARD[1]} wins, and {AWKWARD[2]} loses.",
        status=" ".join(AWKWARD),
        actions=[{"label": name, "legal": True} for name in names],
    )


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def cards_in(svg):
    return set(re.findall(r'id="sw-(back|(?:10|[2-9JQKA])[CDSH])"', svg))


def test_it_says_what_the_scene_says():
    more = {"question": "What now?", "banner": "Well done", "stock": 5, "actions": [{"label": "Pick up"}]}
    assert set(texts(picture(scene(**more)))) == {
        *("Hund", "Seed 7", "What now?", "Well done", "Pick up", "Stock · 5", "Pile · 4", scene()["status"]),
        *("Ann", "(you)", "8 cards", "Bob", "9 cards", "Cy", "11 cards", "D"),
    }


def test_only_the_cards_on_show_are_in_the_file():
    hand = {"7C", "KC", "9D", "10S", "JS", "8H", "QH", "AH"}
    assert cards_in(picture(scene())) == hand | {"9C", "8S", "back"}
    assert cards_in(picture(scene(hund=False))) == hand | {"9C", "back"}
    assert cards_in(picture(scene(pile=[]))) == hand | {"back"}


def test_trays_take_the_place_of_pile_and_stock():
    svg = picture(scene(seats=[], stock=3, trays=[{"label": "Twins", "cards": held("2C 2C back")}]))
    assert cards_in(svg) == {"2C", "back"}
    assert texts(svg) == ["Hund", "Seed 7", "Twins", scene()["status"]]


def test_legal_cards_glow_and_the_rest_are_dimmed():
    svg = picture(scene())
    assert re.findall(r'"#glow"/><use href="#sw-(\w+)"', svg) == ["7C", "KC"]
    assert svg.count('"#veil"') == 6
    assert not re.search('"#(glow|veil)"', picture(scene(seats=[seat("Ann", held("7C 9D")), seat("Bob", 1)])))


def test_paper_has_no_felt_and_no_title_and_is_smaller():
    felt, paper = (ElementTree.fromstring(picture(scene(), paper=paper)) for paper in (False, True))
    assert {text.get("fill") for text in paper.iterfind(".//{*}text")} == {"#000"}
    assert paper.find(".//{*}radialGradient") is None
    assert "Hund" not in texts(picture(scene(), paper=True))
    assert int(paper.get("width")) < int(felt.get("width")) == 720
    assert int(paper.get("height")) < int(felt.get("height"))


def test_a_typical_picture_is_small():
    assert len(picture(scene()).encode()) < 20_000


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.text(st.characters(exclude_categories=()), max_size=60)
    | st.sampled_from(['<use href="#sw-2C"', *AWKWARD])
)
def test_any_text_stays_text(text):
    svg = picture(
        scene(title=text, status=text, banner=text, seats=[seat(text, 1, note=text), seat("Bob", 1)])
    )
    tags = {element.tag.split("}")[1] for element in ElementTree.fromstring(svg.encode()).iter()}
    assert tags <= {
        "svg",
        "defs",
        "symbol",
        "g",
        "use",
        "path",
        "rect",
        "circle",
        "text",
        "radialGradient",
        "stop",
    }
    assert cards_in(svg) == {"9C", "8S", "back"}


def test_a_long_name_is_shortened_but_a_long_status_is_whole():
    status = "Bob must play a club or pick up. " * 9
    lines = texts(picture(scene(seats=[seat(AWKWARD[0], 1), seat("W" * 40, 1)], status=status)))
    assert AWKWARD[0] in lines
    assert any(re.fullmatch("W+…", line) for line in lines)
    assert " ".join(line for line in lines if "club" in line) == status.strip()


def test_the_img_form_holds_the_picture_and_its_alt_text():
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(picture_html(scene(), AWKWARD[0]))
    [(tag, attributes)] = found
    assert (tag, attributes["alt"]) == ("img", AWKWARD[0])
    data = attributes["src"].removeprefix("data:image/svg+xml;base64,")
    assert base64.b64decode(data).decode() == picture(scene())


@pytest.fixture(scope="module")
def boxes(browser):
    """Draws an SVG in a browser, and gives the left, top, right and bottom of what each selector finds."""
    measure = """selectors => selectors.map(selector => [...document.querySelectorAll(selector)].map(node => {
        const box = node.getBoundingClientRect();
        return [box.left, box.top, box.right, box.bottom, node.textContent];
    }))"""
    page = browser.new_page()

    def find(svg, *selectors):
        page.set_content(svg)
        return page.evaluate(measure, selectors)

    yield find
    page.close()


def overlap(one, other):
    return all(min(one[axis + 2], other[axis + 2]) - max(one[axis], other[axis]) > 1 for axis in (0, 1))


def inside(inner, outer):
    return all(outer[axis] - 1 <= inner[axis] and inner[axis + 2] <= outer[axis + 2] + 1 for axis in (0, 1))


@pytest.mark.parametrize("paper", [False, True])
@pytest.mark.parametrize("players", range(2, 9))
def test_nothing_clips_or_overlaps(boxes, players, paper):
    trays = [{"label": name, "cards": held(PACK[: 9 * size])} for size, name in enumerate(AWKWARD[:5])]
    scenes = [crowded(players, cards) for cards in (31, held(PACK[:31], "7C AS KH"), held(PACK[:8], "7C AC"))]
    for shown in [*scenes, crowded(players, []) | {"trays": trays}]:
        [whole], words, cards, plates = boxes(
            picture(shown, paper=paper), "svg", "text", ".cards", "svg > rect"
        )
        # The first rectangles are the ground, and the dealer's marks lie on their plates.
        plates = [box for box in plates[1 if paper else 2 :] if box[3] - box[1] > 20]
        assert len(plates) == players + len(shown["actions"]) + 1
        assert len(cards) >= 2
        assert whole[2] - whole[0] <= 720
        assert [box for box in words + cards + plates if not inside(box, whole)] == []
        assert [
            pair for group in (words, plates) for pair in combinations(group + cards, 2) if overlap(*pair)
        ] == []
        assert [
            word for word in words for plate in plates if overlap(word, plate) and not inside(word, plate)
        ] == []


@pytest.mark.parametrize("players", range(2, 9))
def test_seats_go_clockwise_from_the_bottom(boxes, players):
    seats = [seat(name, 5) for name in NAMES[:players]]
    [words] = boxes(picture(scene(seats=seats, bottom=1)), "text")
    middles = {text: ((left + right) / 2, (top + bottom) / 2) for left, top, right, bottom, text in words}
    pile_x, pile_y = middles["Pile · 4"]
    assert max(NAMES[:players], key=lambda name: middles[name][1]) == "Bob"

    def bearing(name):
        return atan2(pile_x - middles[name][0], middles[name][1] - pile_y) % tau

    others = [*NAMES[2:players], "Ann"]
    assert sorted(others, key=bearing) == others


def test_every_rank_fits_the_strip_that_a_fanned_card_shows(boxes):
    defs = "".join(f'<g id="{name}">{glyph}</g>' for name, glyph in GLYPHS.items())
    uses = "".join(f'<use href="#{name}"/>' for name in GLYPHS)
    [whole], ranks = boxes(f"<svg><defs>{defs}</defs>{uses}</svg>", "svg", "use")
    assert len(ranks) == 16
    strip = [whole[0] + 4, whole[1] + 4, whole[0] + 27, whole[1] + 34]  # less the width of the pen
    assert [box for box in ranks if not inside(box, strip)] == []


def test_right_to_left_names_keep_their_order_in_a_sentence(browser):
    seats = [seat(name, 3) for name in ("עדי", "سارة", "Cy")]
    sentence = "עדי, سارة and Cy share the win."
    page = browser.new_page()
    page.set_content(picture(scene(seats=seats, banner=sentence, status=sentence)))
    sentences = page.locator("text", has_text="עדי").filter(has_text="سارة")
    lefts = """(text) => ["עדי", "سارة"]
      .map((name) => text.getStartPositionOfChar(text.textContent.indexOf(name)).x)"""
    assert sentences.count() == 2
    assert all(first < second for first, second in (each.evaluate(lefts) for each in sentences.all()))
    page.close()
