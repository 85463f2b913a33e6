"""Links: what they hold, where they lead, and what opens from them."""

import base64
import html
import json
import textwrap
import zlib
from random import Random
from urllib.parse import parse_qs, quote, urlsplit

import pytest

import sampan_widget as sw
from sampan_widget.activities.links import code
from sampan_widget.activities.links.code import Sent, read_code, write_code
from sampan_widget.activities.sending import LONGEST_LINK
from sampan_widget.words.table import sending as words
from tests.helpers.driver import Page
from tests.helpers.samples import LINKS, POSITION, RECORD, SITE
from tests.helpers.strategies import own_games

SET = f"set: 1\ntitle: Tuesday\n---\n{POSITION}question: What now?\n"
LINK = LINKS[0]
VOILA = "http://localhost:8888/voila/render/tutorials/open.ipynb"


@pytest.fixture(autouse=True)
def _on_ones_own_computer(monkeypatch):
    for name in ("BINDER_LAUNCH_HOST", "BINDER_REQUEST", "REPO_DIR", "SAMPAN_SITE"):
        monkeypatch.delenv(name, raising=False)


def sending(widget=None, what="position", at=f"{SITE}open.html"):
    page = Page(widget or sw.Table(POSITION))
    page.save_or_send(what) if isinstance(page.widget, sw.Table) else page.press("Send")
    page.send("locate", page=at, site="")
    return page


def card(page):
    return page.scene["sending"]


def cause(text):
    with pytest.raises(sw.NotationError) as caught:
        read_code(text)
    return str(caught.value)


def with_comments(letters):
    """Random letters do not pack."""
    rng, game = Random(1), sw.Game.parse(POSITION + "moves: KC")
    game.annotate(game.here, "".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=letters)))
    return game


def test_links_of_version_1_still_open():
    assert list(map(read_code, LINKS)) == [
        ("position", POSITION, "french"),
        ("game", RECORD, "four-colour"),
        ("walkthrough", RECORD, "german"),
        ("set", SET, "french"),
    ]
    kinds = [sw.Opener(link)._activity.opened.kind for link in LINKS]
    assert kinds == ["table", "table", "walkthrough", sw.Quiz(SET)._activity.kind]


def test_a_position_opens_at_the_seat_to_act_with_the_other_hands_hidden():
    table = sw.Table(RECORD, humans=[], pack="german")
    table.play(table.position.legal_moves()[0])
    opener = sw.Opener(card(sending(table))["link"])
    page = Page(opener)
    assert opener._activity.opened.session.game.position == table.position
    assert page.faces() == [table.position.players[table.position.to_act]]
    assert page.scene["faces"] == "german"


def test_a_game_opens_with_its_variations_and_waits():
    table = sw.Table(RECORD)
    opener = sw.Opener(card(sending(table, "game"))["link"])
    assert str(opener._activity.opened.session.game) == str(table.game)
    assert "timer" not in opener._scene


@pytest.mark.parametrize("kind", [sw.Table, sw.Walkthrough])
def test_a_walkthrough_opens_from_its_link_and_from_its_file(kind):
    page = sending(kind(RECORD), "walkthrough")
    page.press(words.DOWNLOAD())
    for given in (card(page)["link"], page.replies[-1]["text"]):
        assert repr(sw.Opener(given)) == repr(sw.Walkthrough(RECORD))


@pytest.mark.parametrize(
    ("text", "kind"), [(POSITION, "position"), (RECORD, "game"), (SET, "set")], ids=lambda each: each[:4]
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_opens_as_what_it_is(text, kind, encoding):
    page = Page(sw.Opener())
    page.press("Open a file", base64.b64encode(text.replace("\n", "\r\n").encode(encoding)).decode())
    assert read_code(page.widget._activity.keep()["sent"])[:2] == (kind, text.strip())


@pytest.mark.parametrize(
    "pasted",
    [
        f"Homework: {LINK}. See you on Friday",
        f"Game: {LINK}",
        f"[this]({LINK})",
        f"<{LINK}>\r\n",
        LINK.lower(),
        "\n".join(f"> {line}" for line in textwrap.wrap(LINK, 37)),
        "=\n".join(textwrap.wrap(LINK, 60)),
        "\u200b".join(textwrap.wrap(LINK, 20)),
        LINK.replace("-", "–"),
        f"{LINK[:70]}… <{LINK}>",
        f"https://scanner.example/?url={quote(quote(LINK, safe=''), safe='')}&data=05",
        f'<a href="{html.escape(LINK)}">{LINK}</a>',
        LINK.partition("#")[2],
    ],
)
def test_a_link_is_read_as_mail_and_chat_leave_it(pasted):
    assert repr(sw.Opener(pasted)) == repr(sw.Opener(LINK))


def test_a_link_cut_anywhere_says_so():
    for end in range(LINK.index("#"), len(LINK)):
        assert "cut short" in cause(LINK[:end]), end
    assert "its last 9 letters" in cause(LINK[:-9] + "…")


def test_other_faults_are_named():
    assert cause(LINK.replace("SW1", "SW2")) == words.NEWER()
    assert cause(LINK.replace("-PF", "-GF")) == words.CHANGED()
    assert cause(f"{LINK} {LINKS[1]}") == words.SEVERAL()
    assert cause("https://cards.example.org/") == words.NO_LINK()


def test_a_damaged_link_is_refused_or_gives_what_was_sent():
    rng = Random(1)
    for _ in range(2000):
        link = rng.choice(LINKS)
        letters = list(link)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(letters))
            letters[at : at + rng.randint(0, 3)] = rng.choices("AZ279-%#0 \n\0ß\ud800", k=rng.randint(0, 2))
        try:
            sent = read_code("".join(letters))
        except sw.NotationError:
            continue
        assert sent == read_code(link)


def test_a_link_cannot_unpack_without_limit(monkeypatch):
    with monkeypatch.context() as unlimited:
        unlimited.setattr(code, "LONGEST_TEXT", 10**8)
        link = write_code(Sent("game", " " * 3_000_000))
    real, sizes = zlib.decompressobj, []

    class Watched:
        def __init__(self, **settings):
            self.unpacker = real(**settings)

        def decompress(self, *arguments):
            sizes.append(len(data := self.unpacker.decompress(*arguments)))
            return data

    monkeypatch.setattr(zlib, "decompressobj", Watched)
    assert cause(link) == words.TOO_BIG()
    assert sizes == [code.LONGEST_TEXT + 1]


@pytest.mark.parametrize("kind", code.KINDS.values())
def test_what_a_link_holds_is_never_run_or_taken_for_a_file(kind, tmp_path):
    (saved := tmp_path / "game.txt").write_text(RECORD, encoding="utf-8")
    for text in (f"open({str(tmp_path / 'ran')!r}, 'w')", str(saved), "hund", ""):
        page = Page(sw.Opener())
        page.send("follow_link", value=write_code(Sent(kind, text)))
        assert page.status.startswith("What was sent cannot be opened.")
    assert list(tmp_path.iterdir()) == [saved]


@pytest.mark.parametrize(
    ("at", "start", "reach"),
    [
        (f"{SITE}open.html?token=secret#x", f"{SITE}open.html#SW1", "site"),
        ("http://me:secret@192.168.1.9:8000/open.html", "http://192.168.1.9:8000/open.html#SW1", "network"),
        ("http://127.0.0.1:8000/open.html", "http://127.0.0.1:8000/open.html#SW1", "server"),
        (f"{VOILA}?token=secret", f"{VOILA}#SW1", "server"),
        (
            "https://hub.example.org/user/me/voila/render/open.ipynb",
            "https://hub.example.org/user/me/",
            "server",
        ),
        ("", "SW1", "paste"),
    ],
)
def test_the_address_fits_the_host(at, start, reach):
    page = sending(at=at)
    assert card(page)["link"].startswith(start)
    assert card(page)["lines"][0] == words.REACH[reach]
    assert bool(card(page)["qr"]) == (reach in ("site", "network"))
    assert words.DOWNLOAD() in page.labels
    assert "secret" not in json.dumps(page.scenes)


def test_on_binder_it_is_a_launch_link(monkeypatch, tmp_path):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://mybinder.org/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/school/cards/HEAD")
    link = card(sending(at="https://hub.example.org/user/x1/voila/render/open.ipynb?token=secret"))["link"]
    assert link.startswith("https://mybinder.org/v2/gh/school/cards/HEAD?urlpath=")
    page, _, sent = parse_qs(urlsplit(link).query)["urlpath"][0].partition("#")
    assert page == "voila/render/tutorials/open.ipynb"
    assert read_code(link) == read_code(sent)
    monkeypatch.setenv("REPO_DIR", str(tmp_path))
    assert card(sending(at=""))["lines"][0] == words.REACH["paste"]


@pytest.mark.parametrize("typed", [SITE, f" {SITE}04-hund.html?theme=dark#quiz ", "cards.example.org/4b"])
def test_ones_own_computer_uses_the_published_site(typed, monkeypatch):
    page = sending(at=VOILA)
    page.press(words.SITE(), typed)
    assert card(page)["link"].startswith(f"{SITE}open.html#")
    monkeypatch.setenv("SAMPAN_SITE", typed)
    assert card(sending(at=VOILA))["link"] == card(page)["link"]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("https://hub.example.org/lab?token=secret", words.SERVER_NOT_SITE()),
        ("http://localhost:8000/", words.SITE_IS_HERE()),
        ("my site", words.NOT_AN_ADDRESS()),
        ("javascript:alert(1)", words.NOT_AN_ADDRESS()),
        ("file:///home/me/site/index.html", words.NOT_AN_ADDRESS()),
    ],
)
def test_an_address_that_would_not_serve_is_refused(typed, why):
    page = sending(at=VOILA)
    page.press(words.SITE(), typed)
    assert (page.status, card(page)["site"]) == (why, "")


def test_what_is_too_long_falls_back_and_says_so():
    fits, no_code, no_link = (card(sending(sw.Table(with_comments(n)), "game")) for n in (1400, 2500, 5000))
    assert fits["qr"] and len(fits["link"]) > 1400
    assert (no_code["qr"], no_code["lines"][-1]) == (False, words.NO_QR())
    assert 2000 < len(no_code["link"]) <= LONGEST_LINK
    assert (no_link["link"], no_link["lines"][0]) == ("", words.TOO_LONG())


def test_people_who_share_a_screen_must_agree_to_send():
    page = Page(sw.Table(POSITION, humans=[0, 1]))
    page.press("Save or send")
    page.press("I am Ann: I agree")
    assert "sending" not in page.scene
    page.press("I am Bob: I agree")
    assert "sending" in page.scene


def test_work_on_one_link_outlasts_opening_another_and_a_bad_one():
    page = Page(sw.Opener(LINK))
    page.press("KC")
    after, edition = page.scene["pile"], page.scene["log"]["edition"]
    page.press(words.PASTE(), LINKS[1])
    page.send("lines")
    assert page.replies[-1]["edition"] == page.scene["log"]["edition"] != edition
    page.press(words.PASTE(), LINK)
    page.press(words.PASTE(), LINKS[2][:-5])
    assert "cut short" in page.status
    assert page.scene["pile"] == after


def test_a_tables_paste_box_takes_a_link():
    table = sw.Table("sampan", seed=1)
    page = Page(table)
    page.open_text(LINKS[3])
    assert page.status == words.NOT_A_GAME()
    page.open_text(LINKS[1])
    assert str(table.game) == str(sw.Game.parse(RECORD))


def test_a_game_with_unknown_cards_is_sent_with_them_unknown():
    record = "game: hund\nAnn: 8S 9C 10C KC 7D JD AD 9S 7H QH KH\nBob: 11 cards\nCy: 10 cards\nmoves: 8S 9C"
    table = sw.Table(record)
    page = sending(table, "game")
    assert sw.Opener(card(page)["link"])._activity.opened.session.game == table.game
    assert "11 cards" in read_code(card(page)["link"]).text
    assert [kind for kind, _ in page.find("What")["options"]] == ["game", "walkthrough"]
    page.press("What", "position")
    assert page.find("What")["value"] == "game"
    page.press(words.CLOSE())
    page.press("Ask the class")
    assert "poll" not in page.scene


def test_the_card_keeps_its_link_and_names_its_file_whatever_is_chosen():
    page = sending(sw.Table("hund", seed=4), "game")
    for what, name in (("position", "position.txt"), ("game", "hund-4.txt")):
        page.press("What", what)
        assert read_code(card(page)["link"]).kind == what
        page.press(words.COPY_TEXT())
        page.press(words.DOWNLOAD())
        copied, saved = page.replies[-2:]
        assert (saved["filename"], saved["text"]) == (name, copied["text"])


def test_no_link_is_made_for_a_game_of_ones_own():
    with own_games():

        class Ranks(sw.Hund):
            id = "hund"

            def matches(self, card, top):
                return card.rank == top.rank

        game = sw.Game(sw.deal(Ranks(), 3, seed=1))
        game.play("8S")
        for widget, what in [
            *((sw.Table(game), what) for what in words.KINDS),
            (sw.Walkthrough(game), "walkthrough"),
            (sw.SetMaker(f"{sw.deal('hund', 3, seed=1)}\n---\n{game.position}"), "set"),
        ]:
            shown = card(sending(widget, what))
            assert (shown["link"], shown["qr"]) == ("", False) and "Send the notebook" in shown["lines"][0]
    ours = sw.Game(sw.deal("hund", 3, seed=1))
    ours.comment = "Our\ngame: last night"
    assert card(sending(sw.Table(ours), "game"))["link"]


def test_a_link_that_google_classroom_would_refuse_says_so():
    game, rng, told = sw.Game(sw.deal("hund", 3, seed=1)), Random(1), set()
    for size in range(700, 1300, 100):
        game.comment = rng.randbytes(size).hex()
        shown = card(sending(sw.Table(game), "game"))
        told.add(warned := "2,024" in " ".join(shown["lines"]))
        assert warned == (len(shown["link"]) > 2024)
    assert told == {True, False}
