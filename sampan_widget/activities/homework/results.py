"""The teacher's grid: paste the hand-in codes, and see which rule to teach again."""

from contextlib import suppress
from typing import Any, Self

from ...engine.errors import LearnerError, NotationError
from ...engine.notation.text import as_text
from ...engine.rules import find_variant
from ...scene.results import empty_scene, mistake_scene, progress_scene, results_scene
from ...scene.status import interrupt
from ...scene.types import Note, Reply, Scene
from ...teaching.homework.class_results import ClassResults, across_seeds, count_pupils, group_name, grouped
from ...teaching.homework.course_progress import ClassProgress, ProgressCode, read_progress
from ...teaching.homework.hand_in import HandIn, Source, check_letters
from ...teaching.homework.paste_scanner import LONGEST_PASTE, find_codes
from ...teaching.homework.pupil_names import unaccented
from ...teaching.homework.question_set import LONGEST_SET, MOST_QUESTIONS, QuestionSet
from ...teaching.homework.results_file import as_csv, rows_of
from ...words.grammar import dotted, sentences
from ...words.language import ENGLISH, speaking
from ...words.teaching import results as words
from ...words.teaching.handout import run_in
from ..activity import Activity
from ..controls import BACK_KEYS, STEP_KEYS, button, entry, field, select, upload, uploaded
from ..intents import intent
from ..keeping.cards import digest
from ..keeping.language import in_this_language, keep_language
from ..keeping.reading import Data, Kept, require
from .inbox import Inbox
from .scans import ScanLog

_MOST_LISTED = 40
_LESSONS = "lessons"
"""The group of progress codes."""


class ResultsActivity(Activity):
    kind = "results"

    def __init__(self, text: object = "") -> None:
        self._inbox = Inbox()
        self._news = self._inbox.add(text)
        if not self._news and as_text(text, LONGEST_PASTE).strip():
            self._news = words.NO_CODES()
        self._cell_digest = digest(self._inbox.keep())
        self._scans = ScanLog()
        self._takes_scans = not text  # a cell that gives its own codes is about those
        self._chosen = self._own_set = ""
        self._hidden = self._by_rule = self._clearing = self._revealed = False
        self._on_table: int | None = None  # the question whose commonest mistake is shown
        self.settle()

    @property
    def rows(self) -> list[dict[str, Any]]:
        """With the names, even while the grid hides them. In English, for the code that reads them."""
        with speaking(ENGLISH):
            if self._showing == _LESSONS:
                return ClassProgress(self._inbox.progress).rows
            if not (codes := self._groups.get(self._showing)):
                return []
            return rows_of(ClassResults(codes, None), self._title(self._showing))

    def situation(self) -> object:
        return self._showing, self._on_table, self._clearing, tuple(self._inbox.unread)

    def settle(self) -> None:
        exact = grouped(self._inbox.codes)
        self._mixed = across_seeds(exact)
        self._groups = exact | self._mixed
        # Where no two pupils had the same cards, the quiz had no seed.
        scattered = all(count_pupils(codes) == 1 for codes in exact.values()) and len(exact) > 2
        self._names = [*self._groups, *[_LESSONS] * bool(self._inbox.progress)]
        usual = next(iter(self._mixed if scattered and self._mixed else self._names), "")
        self._showing = self._chosen if self._chosen in self._names else usual
        self._adopt_own_set()
        codes = self._groups.get(self._showing)
        self._results = None
        if codes:
            self._results = ClassResults(codes, self._inbox.sets.get(codes[0].source), hidden=self._hidden)
        self._mistake = None
        if self._results and self._on_table is not None and self._on_table < len(self._results.columns):
            self._mistake = self._results.mistake(self._on_table)
        if not self._mistake:
            self._on_table, self._revealed = None, False

    def _adopt_own_set(self) -> None:
        """It is kept with its codes, as the teacher will go on to change it."""
        if self._own_set:
            with suppress(LearnerError):
                own = QuestionSet.parse(self._own_set)
                if Source.of_set(own) in {code.source for code in self._inbox.codes}:
                    self._inbox.learn(own)

    def draw(self) -> Scene:
        results = self._results
        if results and self._mistake and self._on_table is not None:
            scene = self._draw_mistake(results, self._on_table)
        else:
            scene = (
                self._draw_grid(results)
                if results
                else self._draw_lessons()
                if self._showing
                else self._draw_empty()
            )
            paste = field(words.PASTE_HERE(), entry(self.add), words.ADD(), lines=True)
            file = upload(words.OPEN_FILE(), entry(self.add_file))
            scene["menus"] = [
                {"label": words.ADD_CODES(), "controls": [paste, file], "open": not self._showing}
            ]
            scene["menus"][0]["leading"] = not self._showing
            scene["said"] = self._news
        scene["solved"] = bool(self._showing)
        scene["shelf"] = {"name": "set", "tell": entry(self.know_set)}
        if self._takes_scans:
            scene["shelf"]["scans"] = self._scans.for_the_page(entry(self.add_scans))
        if self._clearing:
            interrupt(scene, words.CLEAR_THEM())
            scene["switches"] = []
            scene["controls"] = [
                button(words.KEEP(), self.keep_all, primary=True),
                button(words.YES_CLEAR(), self.clear),
            ]
        return scene

    def _draw_empty(self) -> Scene:
        scene = empty_scene()
        if self._inbox.unread:
            scene.update({"status": words.NO_SOUND_CODES(), "notes": self._doubts()})
        scene["switches"] = [button(words.HIDE_NAMES(), self.hide_names, pressed=self._hidden)]
        scene["switches"] += [button(words.CLEAR(), self.ask_to_clear)] * bool(self._inbox.unread)
        return scene

    def _draw_grid(self, results: ClassResults) -> Scene:
        scene = results_scene(results, self._by_rule)
        self._add_buttons(scene)
        if len(results.rules) < len(results.columns):
            scene["switches"].insert(-1, button(words.BY_RULE(), self.by_rule, pressed=self._by_rule))
        if worst := self._worst_questions(results):
            show = self.show_mistake.sending(worst[0])
            scene["controls"].insert(0, button(words.COMMONEST(), show, primary=True, key=STEP_KEYS))
        scene["notes"] = [*self._lesson(results), *self._doubts(), *self._questions(results)]
        return scene

    def _draw_lessons(self) -> Scene:
        scene = progress_scene(ClassProgress(self._inbox.progress, hidden=self._hidden))
        self._add_buttons(scene)
        scene["notes"] += self._doubts()
        return scene

    def _add_buttons(self, scene: Scene) -> None:
        scene["subtitle"] = dotted(self._title(self._showing), words.pupils(len(scene["grid"]["rows"])))
        scene["switches"] = [
            button(words.HIDE_NAMES(), self.hide_names, pressed=self._hidden),
            button(words.CLEAR(), self.ask_to_clear),
        ]
        if len(self._names) > 1:
            options = [(name, self._title(name)) for name in self._names]
            scene["switches"].insert(0, select(words.WHICH_SET(), entry(self.choose), self._showing, options))
        scene["controls"] = [button(words.DOWNLOAD(), self.download)]

    def _draw_mistake(self, results: ClassResults, place: int) -> Scene:
        common = results.commonest(place)
        assert common and self._mistake
        scene = mistake_scene(self._mistake, common.pupils, results.tally([place]).asked, self._revealed)
        which = words.mistake_subtitle(place + 1, results.columns[place].text.title)
        scene["subtitle"] = dotted(which, scene["subtitle"])
        scene["controls"] = [button(words.BACK(), self.back, icon="back", key=BACK_KEYS)]
        worst = self._worst_questions(results)
        if not self._revealed:
            scene["controls"].append(button(words.REVEAL(), self.reveal, primary=True, key=STEP_KEYS))
        elif later := worst[worst.index(place) + 1 :]:
            show = self.show_mistake.sending(later[0])
            scene["controls"].append(button(words.NEXT_MISTAKE(), show, primary=True, key=STEP_KEYS))
        return scene

    def _worst_questions(self, results: ClassResults) -> list[int]:
        """Those with a wrong answer: first on the rule to teach again, and then by how many gave it."""
        counts = {
            place: each.pupils for place in range(len(results.columns)) if (each := results.commonest(place))
        }
        return sorted(counts, key=lambda at: (results.columns[at] not in results.to_teach[:1], -counts[at]))

    def _lesson(self, results: ClassResults) -> list[Note]:
        if not results.to_teach:
            return []
        rule = results.to_teach[0]
        lesson: Note = {"text": sentences(run_in(rule.text.title), rule.text.gist)}
        return [{"text": words.TEACH_AGAIN(), "heading": True}, lesson]

    def _questions(self, results: ClassResults) -> list[Note]:
        notes: list[Note] = [{"text": words.EACH_QUESTION(), "heading": True}]
        for place, column in enumerate(results.columns):
            notes.append({"text": words.question_line(place + 1, column.text.title, *results.tally([place]))})
            if results.commonest(place):
                notes[-1]["control"] = button(words.MISTAKE(), self.show_mistake.sending(place))
        return notes

    def _doubts(self) -> list[Note]:
        notes: list[Note] = []
        sound = {unaccented(code.name) for code in self._groups.get(self._showing, ())} - {""}
        listed = self._inbox.unread[:_MOST_LISTED]
        for place, (unread, signer) in enumerate(zip(listed, self._inbox.signers(listed), strict=True)):
            name, code = ("", "") if self._hidden else (unread.name, unread.text)
            owner = None if not signer else "" if self._hidden else signer.name or None
            in_grid = unaccented(unread.name) in sound
            text = words.unread(name, code, unread.cause, in_grid=in_grid, counted_for=owner)
            notes.append({"text": text, "control": button(words.REMOVE(), self.remove.sending(place))})
        if len(self._inbox.unread) > _MOST_LISTED:
            notes.append({"text": words.more_unread(len(self._inbox.unread) - _MOST_LISTED)})
        shown = {code.source for code in self._groups.get(self._showing, ())}
        for group, codes in list(self._groups.items())[:_MOST_LISTED]:
            is_inside = self._showing in self._mixed and codes[0].source in shown
            if group != self._showing and group not in self._mixed and not is_inside:
                names = dict.fromkeys(words.pupil_name(code.name, 0) for code in codes if not self._hidden)
                text = words.other_set(list(names), count_pupils(codes), self._title(group))
                notes.append({"text": text, "control": button(words.SHOW(), self.choose.sending(group))})
        for pupil in self._results.pupils if self._results else ():
            if pupil.remarks:
                notes.append({"text": words.remark_line(pupil.name, pupil.remarks)})
        return [{"text": words.NEEDS_A_LOOK(), "heading": True}, *notes] if notes else []

    def _title(self, group: str) -> str:
        if group == _LESSONS:
            return words.LESSONS()
        code: HandIn = self._groups[group][0]
        fingerprint, seed, game = code.source
        if seed is not None:
            name = game and find_variant(game).name
            return words.quiz_name(
                name, None if group in self._mixed else seed, house_rules=bool(fingerprint)
            )
        known = self._inbox.sets.get(code.source)
        return (known and known.title) or words.set_name(check_letters("", group), len(code.marks))

    @intent(whenever=True)
    def add(self, value: str) -> None:
        if value.strip():
            self._add(value)

    @intent(whenever=True)
    def add_file(self, value: str) -> None:
        self._add(uploaded(value))

    def _add(self, pasted: object) -> None:
        before, progress_before = len(self._inbox.codes), len(self._inbox.progress)
        if not (news := self._inbox.add(pasted)):
            raise NotationError(words.NO_CODES())
        if len(self._inbox.progress) > progress_before and len(self._inbox.codes) == before:
            self._chosen = _LESSONS
        # Today's class comes before last week's, but one stray code does not.
        for group, codes in list(grouped(self._inbox.codes[before:]).items())[:1]:
            if count_pupils(codes) > 1 and self._showing not in self._mixed:
                self._chosen = group
        self._news, self._clearing = news, False

    @intent(whenever=True)
    def add_scans(self, value: str) -> None:
        """The grid turns to the last of them, whose pupil is standing at the teacher's desk."""
        if not (scans := self._scans.unseen(value)):
            return
        progress = {text: read_progress(text) for text in scans.values()}
        rest = "\n".join(text for text, code in progress.items() if not code)
        self._inbox.add(rest, filter(None, progress.values()))
        self._scans.mark_seen(scans)
        self._on_table, self._clearing, last = None, False, [*scans.values()][-1]
        self._adopt_own_set()
        if code := progress[last] or next(
            (each for each in find_codes(last) if isinstance(each, HandIn)), None
        ):
            self._turn_to(code)
        else:
            self._news = words.BAD_SCAN()

    def _turn_to(self, code: HandIn | ProgressCode) -> None:
        needs_the_set = False
        if isinstance(code, HandIn):
            needs_the_set = code.source.seed is None and code.source not in self._inbox.sets
            # Pupils whose quizzes had different seeds belong in one grid.
            mixed = across_seeds(grouped(self._inbox.codes))
            self._chosen = next((name for name, codes in mixed.items() if code in codes), group_name(code))
        else:
            self._chosen = _LESSONS
        self._news = words.scanned("" if self._hidden else code.name, needs_the_set=needs_the_set)

    @intent(whenever=True)
    def know_set(self, value: str) -> None:
        """The page tells of the set that the teacher has made in this browser."""
        self._own_set = value[: LONGEST_SET + 1]

    @intent(whenever=True)
    def choose(self, value: str) -> None:
        if value in self._names:
            self._chosen, self._news, self._on_table = value, "", None

    @intent(whenever=True)
    def hide_names(self) -> None:
        self._hidden, self._news = not self._hidden, ""  # the news may name a pupil

    @intent(whenever=True)
    def by_rule(self) -> None:
        self._by_rule = not self._by_rule

    @intent()
    def remove(self, place: int) -> None:
        self._inbox.unread = [each for at, each in enumerate(self._inbox.unread) if at != place]
        self._news = ""

    @intent()
    def show_mistake(self, place: int) -> None:
        if not self._results or place not in self._worst_questions(self._results):
            return
        if not self._results.mistake(place):
            is_missing = self._results.source.seed is None and not self._results.questions
            raise LearnerError(words.NEEDS_THE_SET() if is_missing else words.OTHER_CARDS())
        self._on_table, self._revealed, self._news = place, False, ""

    @intent()
    def reveal(self) -> None:
        self._revealed = True

    @intent(whenever=True)
    def back(self) -> None:
        self._on_table = None

    @intent(whenever=True)  # not quiet: the page repeats a click until a scene answers it
    def download(self) -> Reply | None:
        if self._results:
            rows = rows_of(self._results, self._title(self._showing))
        elif not (rows := ClassProgress(self._inbox.progress, hidden=self._hidden).rows):
            return None
        return {"type": "parcel", "text": as_csv(rows), "filename": words.CSV_FILE()}

    @intent()
    def ask_to_clear(self) -> None:
        self._clearing = True

    @intent()
    def keep_all(self) -> None:
        self._clearing = False

    @intent()
    def clear(self) -> None:
        if self._clearing:
            self._inbox, self._news, self._chosen, self._clearing = Inbox(), "", "", False
            self._scans.clear()

    def _keep(self) -> Data:
        return (
            self._inbox.keep()
            | self._scans.keep()
            | keep_language()
            | {
                "given": self._cell_digest,
                "news": self._news,
                "chosen": self._chosen,
                "hidden": self._hidden,
                "by_rule": self._by_rule,
                "clearing": self._clearing,
                "on_table": self._on_table,
                "revealed": self._revealed,
            }
        )

    def _fresh(self, kept: Kept) -> Self:
        require(kept.text("given") == self._cell_digest, "kept_elsewhere")
        results = type(self)()
        results._cell_digest, results._own_set = self._cell_digest, self._own_set
        results._takes_scans = self._takes_scans
        return results

    def _resume(self, kept: Kept) -> None:
        self._inbox.resume(kept)
        self._scans.resume(kept)
        self._news, self._chosen = kept.text("news") * in_this_language(kept), kept.text("chosen")
        self._hidden, self._by_rule = kept.flag("hidden"), kept.flag("by_rule")
        self._clearing, self._revealed = kept.flag("clearing"), kept.flag("revealed")
        self._on_table = kept.below_or_none("on_table", MOST_QUESTIONS)
