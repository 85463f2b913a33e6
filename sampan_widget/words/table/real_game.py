"""What the table says of a real game: while it is recorded, and where its unknown cards are imagined."""

from ...engine.cards import HUND, Card
from ...engine.rules import Rule
from ...engine.view import View
from ..cards import card_text, match_for, move_text
from ..grammar import capital, sentences
from ..language import Text, Texts, _, ngettext

LABELS = Texts(
    {
        "record": Text("Record a real game"),
        "record_tip": Text("Tap in a hand that you played with real cards"),
        "title": Text("Recording", "title: a real game is being tapped in"),
        "settings": Text("Your table"),
        "you": Text("You are", "label of a menu of seats"),
        "begin": Text("These are my cards"),
        "use": Text("Study this game"),
        "leave": Text("Stop recording"),
        "restart": Text("Start again"),
        "pack": Text("The pack"),
        "imagine": Text("Imagine another deal"),
        "real": Text("Back to the real game"),
        "continue": Text("Go on recording"),
        "continue_tip": Text("Add moves to this record, or mend one"),
        "drop": Text("Drop the later moves"),
    }
)

REAL = Text("real game")
IMAGINED = Text("imagined deal")
IMAGINED_MOVES = Text("imagined moves")
ENDS = Text("The record ends here. Anything more is played against an imagined deal.")
PLAYS_ON = Text("This did not happen. The unknown cards are imagined: one deal that fits the real moves.")
ONE_DEAL = Text("This did not happen. But the cards are the real ones: only one deal fits the record.")
GUESSED = Text("The record does not always say who played, so the sizes of the unknown hands are a guess.")
SIZE_IS_A_GUESS = Text("count guessed")
NOT_ALL_CARRIED = Text(
    "Some moves that you tried do not fit the new real ones. They are still there, with their comments,"
    " under Game ▸ Return to the last game."
)
SET_ASIDE = Text("Your other recording is under Game ▸ Return to the last game.")
WHO_IS_NEXT = Text("The record does not show who acts next. Press Step to go on.")
LEFT_OUT = Text("The record does not show every card. Those that it does not are among the unused cards.")


def over(ending: str) -> str:
    return sentences(ending, _("Press “{button}”.", button=LABELS["use"]))


def not_known(count: int) -> str:
    # Translators: how many of a player's cards the record does not show.
    return ngettext("{count} unknown", "{count} unknown", count)


def imagined_move(text: str) -> str:
    return _("Imagined: {sentence}", sentence=text)


def unsigned_move(move: str, faces: str) -> str:
    if isinstance(move, Card):
        return _("Someone plays {card}.", card=card_text(move, faces))
    return _("Someone’s move is “{move}”.", move=move_text(move, faces))


def who_went_out(*, opener: bool) -> str:
    if opener:
        # Translators: 8S= is typed just so in every language.
        mend = _("To find out, write in it who opened, as in 8S=Bob.")
    else:
        # Translators: 5C= is typed just so in every language.
        mend = _("To find out, write in it who played each twin, as in 5C=Bob.")
    return sentences(_("Did anyone go out here? The record does not show it."), mend)


def not_recorded(move: str, faces: str) -> str:
    return _(
        "“{move:cap}” is not the recorded move, and not all of this hand is known.",
        move=move_text(move, faces),
    )


def your_cards(chosen: int, dealt: int, dealer: str, *, uneven: bool) -> str:
    if chosen == dealt:
        return _(
            "That is all {dealt}. Check who dealt, then press “{button}”.",
            dealt=dealt,
            button=LABELS["begin"],
        )
    if chosen > dealt:
        todo = ngettext(
            "That is {count} card, but you were dealt {dealt}. Tap one in your hand to put it back.",
            "That is {count} cards, but you were dealt {dealt}. Tap one in your hand to put it back.",
            chosen,
            dealt=dealt,
        )
    else:
        todo = _("Tap the cards that you were dealt: {chosen} of {dealt} so far.", chosen=chosen, dealt=dealt)
    if uneven and abs(chosen - dealt) == 1:
        return sentences(todo, _("The number depends on the dealer, who is now {name}.", name=dealer))
    return todo


def opened(name: str) -> str:
    return _("{name} opened", name=name)


def had_the_twin(name: str) -> str:
    return _("{name} had the twin", name=name)


def who_opened(faces: str) -> str:
    return _("Who opened with the Hund, {card}?", card=card_text(HUND, faces))


def who_had_it(view: View, faces: str) -> str:
    twin = match_for(view.variant, view.pile[-1], faces)
    if view.stock_size:
        return _("Who had {twin}? If nobody, tap the card that was turned up.", twin=twin)
    return _("Who had {twin}? If nobody, tap the card that was led next.", twin=twin)


def what_next(view: View, rule: Rule, you: int) -> str:
    assert view.to_act is not None
    if rule is Rule.FLIP:
        return _("Tap the card that was turned up.")
    if view.to_act == you:
        return (
            _("What did you lead? Tap the card in your hand.")
            if view.leading
            else _("What did you play? Tap the card in your hand.")
        )
    name = view.players[view.to_act]
    if view.leading:
        return _("What did {name} lead? Tap the card.", name=name)
    return _("What did {name} play? Tap the card.", name=name)


def mended(number: int, kept: int, left: int) -> str:
    if left:
        return _(
            "Move {number} is changed. Move {later} no longer fits: tap what it really was.",
            number=number,
            later=number + kept + 1,
        )
    return _("Move {number} is changed, and the later moves still fit.", number=number)


def mending(number: int) -> str:
    return _("Tap what move {number} really was. The later moves stay if they fit.", number=number)


def left_out(number: int) -> str:
    return _(
        "The moves from {number} on were left out. They are under Explore ▸ Go on recording.", number=number
    )


def later_move(move: str, faces: str) -> str:
    return capital(move_text(move, faces))


def numbered(number: int, text: str) -> str:
    return _("Move {number}: {sentence}", number=number, sentence=text)
