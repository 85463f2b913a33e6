"""The shape of a scene. `npm run build` writes it out for the browser, as `frontend/types.d.ts`."""

from typing import Annotated, Any, Literal, NotRequired, Required, TypedDict

from ..words.tone import Tone as Tone

Intent = dict[str, Any]
"""What the browser sends back for a click: `{"type": ...}` and its arguments."""


class Badge(TypedDict):
    """A short result pinned to a move, such as a verdict or a chance."""

    text: str
    spoken: str
    tone: Tone


class Control(TypedDict, total=False):
    """A face-up card, a button or a field. It can be clicked when it has a `move` or an `intent`."""

    kind: Literal["select", "line", "text", "upload"]  # a card or a button when left out
    card: str  # "10H"
    label: str
    icon: str
    tip: str
    key: str  # the key that presses it
    move: str  # a click sends {"type": "move", "move": ...}
    intent: Intent  # a click sends this; a field adds its "value"
    instant: bool  # the move is known to be legal, so the card may set off before the kernel answers
    why: str  # the move is known to be illegal: a click shows this and sends nothing
    explanation: str  # the rest of that refusal, behind Why?
    legal: bool  # a hint: glow when true, dim when false
    pressed: bool  # a toggle that is on, or a card that is picked
    deliberate: bool  # it cannot be pressed until the taps have paused, so no repeated tap reaches it
    copies: bool  # the answer is text for the clipboard
    dated: bool  # the page adds its own date to the intent, as "value"
    keeps: bool  # what is typed in this field is sent before anything else is done
    fold: str  # in a menu, it is folded away under this label
    wide: bool  # a field for a sentence, which takes what room there is
    primary: bool
    disabled: bool
    badge: Badge
    value: str
    options: list[list[str]]  # [value, label] pairs


class Known(TypedDict):
    """What the viewer can be sure of about a hand."""

    label: str  # stands before the cards
    cards: list[str]
    spoken: str  # the label and the cards
    text: str  # what the hand lacks


class Seat(TypedDict):
    name: str
    count: int
    cards: list[Control] | None  # sorted; None while the hand is face down
    dealer: bool
    turn: bool
    you: bool
    note: str  # "winner", "out first", or ""
    throws: NotRequired[str]  # in Janken: "rock", "paper" or "scissors"
    known: NotRequired[Known]
    control: NotRequired[Control]  # makes the name plate a button


class Tray(TypedDict):
    """A labelled row of face-up cards on the felt, shown in place of the pile and the stock."""

    label: str
    cards: list[Control]
    control: NotRequired[Control]  # makes the label a button


class Menu(TypedDict):
    label: str
    controls: list[Control]
    note: NotRequired[str]  # a line of small print, such as the seed
    open: NotRequired[bool]  # always shown, and not behind its button
    leading: NotRequired[bool]  # an open menu that stands above the felt


class Bar(TypedDict):
    """A share of anything: a chance, or a show of hands. Bars that follow each other are lined up."""

    label: str
    figure: str  # "41%", or "7"
    share: float  # from 0 to 1
    interval: NotRequired[list[float]]  # its low and high ends
    tag: NotRequired[str]  # one word, such as a verdict


class Point(TypedDict):
    number: int
    text: str
    share: float
    interval: list[float]
    marked: bool


class Graph(TypedDict):
    """Shares across a hand, evenly spaced."""

    points: list[Point]
    intent: Intent  # choosing a point sends this, with the point's "number"
    here: NotRequired[int]  # where the table stands: at a point's number, or between two
    prompt: str  # shown while it stands at no point
    earlier: str
    later: str


class Figure(TypedDict):
    text: str
    interval: str
    low: int  # where the interval begins and ends, in hundredths of the bar
    high: int
    verdict: NotRequired[Badge]


class FigureRow(TypedDict):
    label: str
    figures: list[Figure]  # one for each column


class FigureTable(TypedDict):
    columns: list[str]
    rows: list[FigureRow]


class Note(TypedDict):
    """A line in the panel beside the felt: a comment, a result, a point to reread."""

    text: str
    tone: NotRequired[Tone]
    heading: NotRequired[bool]
    rule: NotRequired[str]  # as in `mastery`; a course links it to the step that teaches it
    bar: NotRequired[Bar]  # drawn in place of the text, which says the same to a screen reader
    graph: NotRequired[Graph]  # the text is its title
    table: NotRequired[FigureTable]
    folded: NotRequired[str]  # fine print, which the text opens
    busy: NotRequired[bool]  # set where figures come and go; while true, a screen reader waits
    control: NotRequired[Control]


class PollRow(TypedDict):
    """A choice in a show of hands. It has `controls` until the answer is revealed, and then the rest."""

    letter: str
    label: str
    count: int
    controls: NotRequired[list[Control]]  # one fewer, the number, one more
    share: NotRequired[float]  # of all the hands, from 0 to 1
    tone: NotRequired[Tone]
    verdict: NotRequired[str]
    reason: NotRequired[str]


class Poll(TypedDict):
    title: str
    rows: list[PollRow]
    control: Control


class GridColumn(TypedDict):
    label: str
    title: str
    share: str  # of the class that was right
    weakest: bool


class GridRow(TypedDict):
    name: str
    remark: str
    cells: list[Badge]
    total: str


class Grid(TypedDict):
    """A class's results: pupils against questions or rules."""

    corner: str
    columns: list[GridColumn]
    rows: list[GridRow]
    key: str  # what the signs mean


class RuleLine(TypedDict):
    """A line of the rule card. With no `text` and no `ruling` it is a heading."""

    title: str
    text: str
    ruling: str


class RuleCard(TypedDict):
    title: str
    lines: list[RuleLine]
    close: Control


class Figures(TypedDict):
    title: str
    progress: str
    percent: int  # how much of the work is done
    columns: list[str]
    rows: list[FigureRow]
    notes: list[str]
    close: Control


class SendCard(TypedDict):
    """A link and its QR code. The page answers one that has no `site` with a `locate` intent."""

    title: str
    lines: list[str]
    link: str  # empty when there is none
    qr: bool  # the link is also shown as a QR code
    controls: list[Control]
    close: Control
    site: NotRequired[str]  # the address of the published course, for the page to remember


class LogLine(TypedDict):
    id: int
    parent: int  # the start has the id 0
    move: str
    short: str
    text: str
    comment: str
    followed: bool  # of its siblings, Step goes to this one


class Log(TypedDict):
    """Where the game stands in its tree. The browser keeps the lines, and asks for any that it lacks."""

    edition: str  # changes whenever lines that were sent no longer hold
    size: int
    here: int
    ahead: int  # the line that Step would go to, or 0
    fresh: list[LogLine]
    rescue: str  # the head of a record that the moves can be added to, should the kernel die
    moves_only: NotRequired[bool]  # that head has neither a seed nor the cards
    hidden: NotRequired[bool]
    mending: NotRequired[bool]  # a recorder's, in which a move is tapped to change it
    veiled: NotRequired[bool]  # show only the moves that led here
    proof: NotRequired[list[int]]  # the first and the last line of a proof


class Timer(TypedDict):
    """An intent for the page to send by itself: the kernel has no clock."""

    intent: Intent
    beats: float  # the wait, in units of the chosen speed


class Change(TypedDict):
    """One change to what is kept: a value is set, or added to, or with neither taken away."""

    at: list[str]
    set: NotRequired[Any]
    add: NotRequired[Any]


class Scans(TypedDict):
    """The browser holds each hand-in that the teacher's camera has opened, under an id."""

    intent: Intent  # the page adds those that are not seen as its "value", a line for each: id, name, code
    seen: list[str]
    cleared: list[str]  # the page forgets these


class Shelf(TypedDict):
    """The browser keeps this activity under any host, and brings it the questions made at other tables."""

    name: str
    collect: NotRequired[Intent]  # the page adds a question's text as its "value"
    tell: NotRequired[Intent]  # this one only reads another's shelf, and is sent that set's text
    scans: NotRequired[Scans]


class PlayedGame(TypedDict):
    """An entry of a learner's games. The page merges it into the one with the same `id`."""

    id: str
    game: int  # the version of this layout
    record: str
    people: list[int]
    called: bool
    mistakes: NotRequired[list[str]]  # once it is reviewed: a move's number, and the moves that were better
    put_right: NotRequired[list[int]]


class Scene(TypedDict, total=False):
    """What one viewer sees. An activity draws it, and the runner adds the fields that are "always sent"."""

    title: Required[str]
    faces: Required[str]  # "french", "four-colour" or "german"
    seats: Required[list[Seat]]  # clockwise; empty when only trays are shown
    bottom: Required[int]  # the seat nearest the viewer
    pile: Required[list[str]]  # top last
    hund: Required[bool]  # whether the 8S is the Hund in this game
    stock: Required[int | None]  # None in a game without a stock
    status: Required[str]
    explanation: str  # the rest of the status, behind Why?
    tone: Tone
    subtitle: str  # the seed and any house rules
    question: str  # stands above the felt
    said: str  # narration of the move that led here
    banner: str  # the end of the hand, or a success, across the felt
    trays: list[Tray]
    grid: Grid  # in place of the felt
    ticket: str  # a hand-in code, shown with the banner and the actions in place of the felt
    actions: list[Control]  # on the felt: Pick up, Pass, Check
    controls: list[Control]  # under the felt: Back, Step, Hint
    switches: list[Control]  # in the header
    menus: list[Menu]
    notes: list[Note]
    poll: Poll
    rule_card: RuleCard  # lies over the felt
    figures: Figures  # likewise, when there is no rule card
    sending: SendCard  # lies over the whole table
    progress: list[Tone]  # a quiz's mark for each rule
    solved: bool  # there is nothing left to do here
    mastery: dict[str, bool]  # by "game RULE": mastered, or missed and not yet put right
    log: Log
    rescue: str  # what to offer if the kernel dies, in a scene that has no log
    shelf: Shelf
    played: PlayedGame  # for the learner's list of games
    list_games: Intent  # the page adds that list as its "value", now and whenever it changes
    timer: Timer
    speed: bool  # offer the choice of speed
    confirming: bool  # the status asks whether to go ahead, so the page brings it into view
    dragging: bool  # cards with an intent may be dragged onto anything else with one
    stamp: Annotated[int, "always sent"]  # changes with the position, so that a stale click can be told
    serial: Annotated[int, "always sent"]  # changes with every scene
    life: Annotated[int, "always sent"]  # changes when kept data has been restored
    answered: Annotated[str, "always sent"]  # the id of the last intent that was dealt with
    refused: bool  # that intent was refused, and the status says why
    kept: Annotated[list[Change], "always sent"]  # since the scene with the serial before this one


class Kit(TypedDict):
    """What seldom changes: the card art, the cards' spoken names and the page's own words."""

    faces: str
    hund: bool
    art: str
    names: dict[str, str]
    words: dict[str, str]


class Parcel(TypedDict):
    """Text for the user to take away: to the clipboard, or as a file."""

    type: Literal["parcel"]
    text: str
    filename: NotRequired[str]
    fleeting: NotRequired[bool]  # it is shown only until the next click, which may put it out of date


class ForTheSet(TypedDict):
    """A question for the browser to hold until the teacher's set collects it."""

    type: Literal["for_the_set"]
    text: str


class AllLines(TypedDict):
    type: Literal["lines"]
    edition: str
    lines: list[LogLine]


class AllKept(TypedDict):
    type: Literal["kept"]
    serial: int
    kept: dict[str, Any]


class NewKit(TypedDict):
    type: Literal["kit"]
    kit: Kit


class Here(TypedDict):
    """The kernel is there, and the newest scene has been sent."""

    type: Literal["here"]


Reply = Parcel | ForTheSet | AllLines | AllKept | NewKit | Here
"""What goes to the one view that asked for it."""
