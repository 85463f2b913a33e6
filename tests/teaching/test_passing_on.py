"""However a hand-in code is passed on, it is counted or listed, and a slip in it is not counted."""

import html
import io
import json
import quopri
import textwrap
import zipfile
from base64 import b64encode
from random import Random
from urllib.parse import quote, quote_plus

import pytest

import sampan_widget as sw
from sampan_widget.activities.links.code import Sent, write_code
from sampan_widget.engine.errors import LearnerError
from sampan_widget.teaching.homework import paste_scanner as finding
from sampan_widget.teaching.homework.hand_in import ALPHABET, HandIn
from sampan_widget.teaching.homework.paste_scanner import MOST_NAMES, Unread, find_codes
from tests.helpers.driver import Page
from tests.helpers.pupils import CHAT, HOMEWORK, HOMEWORK_CASES

ANN = find_codes(CHAT)[0]
CODE, BEFORE = HOMEWORK_CASES["code"], HOMEWORK_CASES["before"]
PASTE = "Paste the hand-in codes here"


def wide(text):
    return "".join("\u3000" if letter == " " else chr(ord(letter) + 0xFEE0) for letter in text)


def bold(text):
    return "".join(chr(ord(letter) - 65 + 0x1D5D4) if "A" <= letter <= "Z" else letter for letter in text)


def letters_for(name, device=ANN.device):
    return HandIn(ANN.source, ANN.marks, 0, device, name).code.rpartition(" ")[2]


def seen(text):
    """The names in the grid, and what is listed."""
    page = Page(sw.Results(text))
    listed = [note for note in page.notes if note.startswith(("A code", "The code"))]
    return [row["name"] for row in page.widget.rows], listed


CHATS = [
    "14/09/2026, 18:02 - Ann's mum: Ann {code}",
    "[6:02\u202fPM, 9/14/2026] +44 7700 900123: \u200eAnn {code} <This message was edited>",
    "[18:02] Ann: {code}",
    "[18:02] Mrs Lee: This is from Ann, sorry it is late! {code}",
    "[18:02] Mum: {code}\n[18:02] Mum: sorry, that was Ann",
    "Ann Lee, [14.09.2026 18:02]\n{code}",
    "Ann — Today at 18:02\n`{code}`",
    "<Ann> {code}",
    "@Ann: ||{code}||",
    "*Ann* _{code}_",
    "~Ann~ ```{code}```",
    "Ann👍{code}👍",
    "Ann 👩🏽‍🎓 ✔️ {code} 🎉",
    "Ann 1️⃣ {code}",
    "Ann :) {code}",
    "Ann (7B) {code}",
    "Ann, class 7B, got 2 out of 3: {code}",
    "Hi Miss its Ann here is my homework {code} bye",
    "hi miss its ann my code is {code}",
    "Anns code {code}",
    "Ann’s homework – {code}.",
    "Ann... {code}",
    "Ann -> {code}",
    "Ann = {code}",
    "'Ann' '{code}'",
    "„Ann“ «{code}»",
    "{code} Ann",
    "{code} - Ann",
    "{code} (Ann)",
    "{code}Ann",
    "{code} from Ann xx",
    "Ann-{code}",
    "Ann_{code}.png",
    "Ann/{code}",
    "#Ann #{code}",
    "Annです。{code}です",
    "\u202bAnn\u202c \u2066{code}\u2069",
]
MAIL = [
    "Dear Ms Roe,\n\nHere is the code: {code}\n\nBest wishes,\nAnn",
    "From: Ann Lee <al42@example.org>\nSent: 14 September 2026 18:02\nTo: Ms Roe <roe@example.org>\n"
    "Subject: RE: Tuesday's homework\n\nHello, I hope that this is the right one.\n\n"
    "{code}\n\nSent from my iPhone",
    "Subject: Homework Ann\n\n{code}",
    "Subject: {code}\n\nAnn",
    "On Monday, Ann wrote:\n> {code}",
    "> > Name: Ann\n> >\n> > Code: {code}",
    "Ann\n\n\n{code}",
    "<p>Ann&nbsp;<b>{code}</b></p>",
    '<tr><td class="a">Ann</td><td>{code}</td></tr>',
    "mailto:roe@example.org?subject=Homework&body=Ann%20{code}",
    "Ann <{code}>",
]
SHEETS_AND_FORMS = [
    "Ann\t7B\t14/09/2026\t{code}",
    "{code};Ann;7B",
    '"2026/09/14 6:02:11 PM GMT+1","al42@example.org","Ann","Lee","7B","Yes","{code}","It was hard"',
    "Lee, Ann,{code}",
    "| Ann | 7B | {code} |",
    '{{"name": "Ann", "code": "{code}"}}',
    '{{"text": "Ann\\n{code}"}}',
    "1. What is your name? *\nAnn\n\n2. Paste your code here *\n{code}",
    "3) Ann ....... {code}",
    "name=Ann&code={code}",
]
TYPED = [
    *(f"Ann {CODE.replace('-', sign)}" for sign in ("–", "—", "‑", "−", "ー", "_", "/", ",", ", ", ":", "·")),
    *(f"Ann {CODE.replace('-', sign)}" for sign in ("  ", "\t", "\n", "--", " – ", "- ", "\\-", "-\u200b")),
    *(f"Ann {CODE.replace('-', sign)}" for sign in ("-\n> > ", "&#8209;", "-<wbr>", "â€“", "\u00ad-")),
    *(f"Ann {CODE.replace('SQ1', start)}" for start in ("SQI", "SQL", "Sql", "5Q1", "$Q1", "S Q 1", "SQ-1")),
    *(f"Ann {CODE.replace('SQ1', start)}" for start in ("SO1", "S01", "Q1", "SQ", "QS1", "SQ!")),
    f"Ann {CODE[4:]}",
    f"Ann {CODE[4:].replace('-', ' ').lower()}",
    f"Ann {CODE[4:].replace('-', '')}",
    f"Ann {CODE.title()}",
    f"ANN {CODE.replace('V', 'U')}",
    f"Ann {CODE.replace('1', 'I')}",
    f"Ann {CODE.replace('B', 'В').replace('H', 'Н').replace('T', 'Т')}",
    f"Ann {CODE.translate(str.maketrans('0123456789', '٠١٢٣٤٥٦٧٨٩'))}",
    f"Ann {' '.join(CODE.replace('-', ''))}",
    "Ann SQ1-BQH-TJJ-VR1-5F1-98H-ZY6",
    "Ann SQ1-BQHT-JJ\nVR-15F1-98HZ-Y6",
    "Ann SQ1\nBQHT-JJVR-15F1-98HZ-Y6",
    "Ann SQ1-BQHT-JJ=\nVR-15F1-98HZ-Y6=20",
    wide(f"Ann {CODE}"),
    f"Ann {bold(CODE)}",
]
SLIPS = [
    "Ann SQ1-",
    "Ann SQ1-BQHT-JJVR-15…",
    "Ann SQ1 BQHT",
    "Ann SQ11-BQHT-JJVR-15F1-98HZ-Y6",
    "Ann SQ1-BQHT-JJVR-15F1-98HZ-Y7",
    "Ann SQ1-BQHT-15F1-JJVR-98HZ-Y6",
    "Ann SQ1-BOAT-JJVR-15F1-98HZ-Y6",
    "ann sq1 bath jjvr 15f1 98hz y6",
    "ann sq1 bath juur",
    "ann sq1bathjuurisfi",
    "AnnSQ1BQHTJJVR15F198HZY7",
    "Ann2sq1bqhtjjvr15f1",
    "Ann SQ1.BQHT.JJVR.15F1.98HZ",
    "Ann SQ1BQHTJJVR15F198H",
    "AnnSQ1-BQHT-JJVR-15F1",
    "Ann SQL BQHT JJVR 15F1 98H2 Y6",
    "Ann SO1-BQH-JJVR-15F1-98HZ-Y6",
    "Ann BQHT-JJVR-15F1-98HZ-Y7",
    "Ann bqht jjvr 15f1 98hz y7",
    "Ann SQ1-BQHT-JJVR-15F1-\n[18:03, 14/09] Mum: 98HZ-Y6",
    "Ann SQ1-BQHT-JJVR-\n15F1-98HZ-Y7",
    "Annie {code}",
    "[18:02] Mum: {code}",
    "Here it is {code} thanks",
    "Ann SP1-ABCDEFGH-9-9-K7",
]


@pytest.mark.parametrize("way", [*HOMEWORK_CASES["counted"], *CHATS, *MAIL, *SHEETS_AND_FORMS, *TYPED])
def test_a_sound_code_is_counted_under_its_own_name(way):
    for text in (way.format(code=CODE) + "\n" + BEFORE, BEFORE + way.format(code=CODE)):
        names, listed = seen(text)
        assert ([name.title() for name in names], listed) == (["Ann", "Bob Lee"], [])


@pytest.mark.parametrize("way", [*HOMEWORK_CASES["noticed"], *SLIPS])
def test_what_cannot_be_counted_is_listed_once_and_hides_no_other_code(way):
    way = way.format(code=CODE)
    for text in (f"{way}\n{BEFORE}", BEFORE + way, f"{way} {BEFORE[13:]}"):
        names, listed = seen(text)
        assert (names, len(listed)) == (["Bob Lee"], 1)


@pytest.mark.parametrize(
    ("name", "way"),
    [
        ("Bob Lee", "Bob\tLee\t7B\t{code}"),
        ("Bob Lee", "Lee, Bob\t{code}"),
        ("Bob Lee", "Bob\nLee {code}"),
        ("Ann B.", "{code} is from Ann B."),
        ("Anne van der Berg", "Anne van der Berg, 7B: {code}"),
        ("王小明", "老师好，王小明的作业是{code}，谢谢"),
        ("민수", "민수입니다 {code}"),
        ("สมชาย", "ผมชื่อสมชายครับ {code}"),
        ("مريم", "{code} هذا رمز مريم"),
        ("अमिता", "अमिता का कोड {code} है"),
        ("ジョン・スミス", "ジョン・スミスです {code}"),
    ],
)
def test_a_name_of_several_words_or_in_another_script_is_found_nearby(name, way):
    assert seen(f"Ann {CODE}\n" + way.format(code=letters_for(name)))[0] == sorted(["Ann", name])


@pytest.mark.parametrize(
    "escaped",
    [
        quote,
        quote_plus,
        json.dumps,
        lambda text: html.escape(text).encode("ascii", "xmlcharrefreplace").decode(),
        lambda text: quopri.encodestring(("x " * 34 + text).encode()).decode(),
    ],
    ids=range(5),
)
def test_a_name_comes_through_the_source_of_a_mail_or_a_page(escaped):
    assert seen(escaped(f"Zoë O'Neil {letters_for('Zoë ONeil')}")) == (["Zoë O'Neil"], [])


@pytest.mark.parametrize(
    "way",
    ["Ann {0} Cy {1}", "Ann {0}Cy {1}", "Ann and Cy: {0}, {1}", "{0}{1} Ann & Cy", "Ann\nCy\n{0}\n{1}"],
)
def test_two_codes_together_each_find_their_name(way):
    assert seen(way.format(CODE, letters_for("Cy", 5))) == (["Ann", "Cy"], [])


def test_a_long_code_may_be_wrapped_at_any_width():
    long = HandIn(ANN.source, ANN.marks * 13, 0, 1, "Ann")
    for width in range(8, 80, 7):
        assert find_codes("\n> ".join(textwrap.wrap(long.code, width))) == [long]


@pytest.mark.parametrize("order", [1, -1])
def test_a_copy_under_another_name_is_listed_though_its_owner_is_near(order):
    names, (note,) = seen("\n".join([f"[18:02] Ann: Ann {CODE}", f"[18:03] Eve: Eve {CODE}"][::order]))
    assert (names, "from Eve" in note, note.endswith("It was made for Ann.")) == (["Ann"], True, True)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("copy", ["[18:03] Eve: Eve {}", "[18:03] Eve: {}", "Eve,{}", "Eve\n{}"])
def test_a_copy_is_listed_though_the_talk_round_it_names_its_owner(copy, order):
    lines = [f"[18:02] Ann: Ann {CODE}", "[18:02] Ann: that was hard", copy.format(CODE)][::order]
    text = "\n".join([*lines, "[18:04] Miss: Thanks Ann and Eve"])
    names, (note,) = seen(text)
    assert (names, "from Eve" in note, note.endswith("It was made for Ann.")) == (["Ann"], True, True)
    assert not sw.Results(text).rows[0]["note"]


@pytest.mark.parametrize(
    "ways",
    [
        ["[18:02] Mum: {0}\n[18:02] Mum: sorry, that was Ann"] * 2,
        ["Ann {0}", "Ann Lee {0}", "Ann\t7B\t{0}", "Well Done\n{0} Ann"],
    ],
)
def test_a_pupils_own_repeat_is_not_taken_for_a_copy(ways):
    assert seen("\n".join(ways).format(CODE)) == (["Ann"], [])


@pytest.mark.parametrize("way", ["{code} {name}", "{code},{name}", "7B\t{code}\tyes\t{name}"])
@pytest.mark.parametrize("names", [("Thu", "Thư"), ("Thư", "Thu"), ("अमित", "अमिता"), ("अमिता", "अमित")])
@pytest.mark.parametrize("devices", [(1, 1), (1, 2)])
def test_the_name_on_a_codes_own_line_comes_before_one_that_differs_by_a_vowel_sign(way, names, devices):
    lines = [way.format(code=letters_for(n, d), name=n) for n, d in zip(names, devices, strict=True)]
    assert tuple(each.name for each in find_codes("\n".join(lines))) == names


def test_a_code_with_no_name_is_not_called_mistyped_and_its_note_goes_when_the_name_comes():
    page = Page(sw.Results(f"here it is {CODE}"))
    assert page.notes[1].startswith(f"A code has no name near it that fits: {CODE}. Paste it again")
    page.press(PASTE, f"Ann {CODE}")
    assert (len(page.widget.rows), "Needs a look" in page.notes) == (1, False)
    page.press(PASTE, CODE)
    assert page.scene["said"] == "1 code was here already."


@pytest.mark.parametrize("before", ["[18:02] Mum: ", "7B,2026-09-14,", "14/09\t7B\t", "my code is "])
def test_a_sender_or_a_column_is_not_taken_for_a_wrong_name(before):
    assert "has no name near it" in seen(before + CODE)[1][0]


def test_ordinary_talk_is_not_listed():
    talk = """
        Your code starts with SQ1 and has some letters. We learn SQL next term: SQL-based, MySQL, SQLite 2026.
        Miss Q1 was hard, is it 7C 9D KC 10H? It's Q2 I did not get. Back to square one, sq1 again.
        https://meet.example.org/abc-defg-hij IBAN GB29 NWBK 6016 1331 9268 19 IMG-20260914-WA0007.jpg
        2026-09-14T18-02-11 ISBN 978-3-16-148410-0 year-7-maths-test 4111 1111 1111 1111 a94a8fe5ccb19ba61c4c
        kXsq1Zt7Lw0pBv93hQ+Rm4 u8/Tbsq1Zt7Lw0pBv93hQ
    """
    assert find_codes(talk + write_code(Sent("set", HOMEWORK))) == []


def test_no_more_names_are_tried_than_the_docs_say_and_slips_do_not_pass(monkeypatch):
    rng, tried, check = Random(1), [], finding.check_letters
    monkeypatch.setattr(finding, "check_letters", lambda *given: tried.append(given) or check(*given))
    counts = []
    for _ in range(100):
        words = " ".join("".join(rng.choices("ABCdefg", k=4)) for _ in range(60))
        place = rng.choice([place for place in range(4, len(CODE)) if CODE[place] != "-"])
        slip = CODE[:place] + rng.choice(ALPHABET.replace(CODE[place], "")) + CODE[place + 1 :]
        tried.clear()
        assert [type(each) for each in find_codes(f"{words} Ann {slip} {words}")] == [Unread]
        counts.append(len(set(tried)))
    assert max(counts) == MOST_NAMES == 100


def test_a_reply_to_all_from_each_of_70_pupils_is_70_codes():
    thread = ""
    for number in range(70):
        code = f"Pupil {number} {letters_for(f'Pupil {number}', number)}"
        thread = f"{code}\n\nOn Monday, someone wrote:\n" + textwrap.indent(thread, "> ")
        thread += "".join(f"> Pupil {each} {letters_for(f'Pupil {each}', each)}\n" for each in range(number))
    page = Page(sw.Results(thread))
    assert (page.scene["said"], len(page.widget.rows)) == ("70 codes added.", 70)
    assert "Needs a look" not in page.notes


def test_repeats_use_up_no_limit():
    results = sw.Results(f"Ann {CODE}\nTom SQ1-BQHT\n" * 2500)._activity
    assert (len(results._inbox.unread), results.rows[0]["note"]) == (
        1,
        "handed in the same code several times (counted once)",
    )
    assert results.restored(results.keep()).draw() == results.draw()


@pytest.mark.parametrize("send", [str, lambda text: write_code(Sent("set", text))], ids=["text", "link"])
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("different", [False, True])
def test_other_weeks_sets_do_not_hide_this_weeks(send, order, different):
    cards = [f"{rank}{suit}" for rank in ("7", "9", "10", "J", "Q", "K", "A") for suit in "CDSH"]
    old = "set: 1\n---\ngame: hund\nAnn: {}\nBob: 8C\nCy: 8D\npile: 8S\nturn: Ann\n"
    others = [send(old.format(card if different else "7C")) for card in cards]
    page = Page(sw.Results("\n".join([*others, CHAT, send(HOMEWORK)][::order])))
    assert page.scene["subtitle"].startswith("Tuesday's homework")


@pytest.mark.parametrize(
    ("name", "spoil"),
    [
        ("Zoë", lambda text: text.encode().decode("cp1252")),
        ("Zoë", lambda text: text.encode("cp1252").decode(errors="replace")),
        ("李明", lambda text: text.encode().decode("latin-1")),
        ("Иван", lambda text: text.encode("cp1251").decode("cp1252")),
        ("李明", lambda text: text.encode("ascii", "replace")),
        ("Łukasz", lambda text: text.encode("cp1252", "replace")),
    ],
    ids=range(6),
)
def test_a_name_spoilt_by_an_encoding_is_not_the_pupils_fault(name, spoil):
    sound = f"{name},{letters_for(name)}"
    page = Page(sw.Results(spoil(sound)))
    assert "save the file as UTF-8" in page.notes[1]
    assert "mistyped" not in page.notes[1]
    assert page.widget._activity.restored(page.widget._activity.keep()).draw() == page.widget._activity.draw()
    page.press(PASTE, sound)
    assert ([row["name"] for row in page.widget.rows], "Needs a look" in page.notes) == ([name], False)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Jiří", "cp1250"), ("Ayşe", "cp1254"), ("Zoë", "mac-roman"), ("李明", "gbk"), ("田中", "shift-jis")],
)
def test_a_file_in_an_old_encoding_is_read_or_blamed(name, encoding):
    names, listed = seen(f"{name},{letters_for(name)}".encode(encoding))
    assert names == [name] or "save the file as UTF-8" in listed[0]


def zipped(inside):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("[Content_Types].xml", "")
        archive.writestr(inside, CHAT)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "way_out"),
    [
        (zipped("xl/workbook.xml"), "Copy its cells"),
        (zipped("word/document.xml"), "copy its text"),
        (zipped("_chat.txt"), "Unpack it"),
        (b"%PDF-1.7\n", "copy its text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Excel, Word or Outlook"),
        (b"\x89PNG\r\n\x1a\n\0\0", "This is a picture"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "This is a picture"),
        (b"RIFF\x10\x01\0\0WEBPVP8 ", "This is a picture"),
        (b"", "empty"),
    ],
    ids=range(9),
)
def test_a_file_that_is_not_text_gets_its_own_way_out(data, way_out):
    page = Page(sw.Results(CHAT))
    page.press("Open a file", b64encode(data).decode())
    assert (way_out in page.status, len(page.widget.rows)) == (True, 5)


def test_more_different_codes_than_the_limit_are_refused():
    with pytest.raises(LearnerError, match="at most 2,000"):
        sw.Results("".join(f"SQ1-{number}\n" for number in range(2001)))
