"""What the table says while a hand is played: questions, covers, the tally, and its buttons."""

from collections.abc import Sequence

from ..engine.cards import Card
from ..engine.match import Match
from ..engine.rules import HundFamily, Outcome
from ..engine.view import View
from .cards import card_text, move_text
from .grammar import capital, counted, listed

LABELS = {
    "back": "Back",
    "step": "Step",
    "play": "Play",
    "play_tip": "Let the bots make every move, yours too, until you pause",
    "pause": "Pause",
    "hint": "Hint",
    "new_deal": "New deal",
    "hints": "Hints",
    "open_hands": "Show all hands",
    "reveal": "Reveal",
    "reveal_tip": "Show the answer (H)",
    "no_twin": "I don't have it",
    "nobody_has_it": "We don't have it",
    "carry_on": "Carry on",
    "skip": "Skip to the end",
    "next_hand": "Next hand",
    "review": "Review the hand",
    # The Game menu
    "game_menu": "Game",
    "game": "Which game",
    "players": "Players",
    "people": "People at this screen",
    "nobody": "None: watch the bots",
    "bots": "Bots",
    "own_bots": "As given",
    "pack": "Pack",
    "full": "Full",
    "practice": "Practice (short)",
    "house_rule": "House rule",
    "match": "Match",
    "open_ended": "As long as you like",
    "seed": "Seed",
    "deal_seed": "Deal this seed",
    "previous": "Return to the last game",
    # The Class menu
    "class_menu": "Class",
    "faces": "Card faces",
    "ask": "Ask the class",
    "opening": "Start of a hand",
    "at_once": "Deal at once",
    "high_card": "Show it, with the high card",
    "janken": "Show it, with Janken",
    # The Explore menu
    "explore_menu": "Explore",
    "analyse": "Analyse",
    "analysis_knows": "Analysis knows",
    "every_card": "Every card",
    "one_hand": "Only what this seat sees",
    "edit": "Edit position",
    "edit_tip": "Shows every hand",
    "promote": "Make this the main line",
    "delete": "Delete from this move",
    "comment": "Comment on this move",
    "keep_comment": "Keep comment",
    "download": "Download game",
    "copy": "Copy game",
    "upload": "Open a file",
    "paste": "Paste a game or a position",
    "open": "Open",
    # Notes
    "analysis": "Analysis",
    "thinking": "Thinking…",
    "proof": "Show why",
    "look": "Look",
    "close_review": "Close",
    "hint_badge": "try",
    "hinted": "the hint",
    "deal_again": "Deal afresh",
    "review_heading": "Review",
    "nothing_to_review": "No move changed a verdict, or clearly changed the odds.",
    "circling": "The cards keep going round, and no rule ends that. Play on, or take a new deal.",
    "analysis_waits": "Analysis waits for the turn of a hand that you can see and move.",
}

PROBLEMS = {
    "humans_kind": 'Give the seats that people play as a list, such as humans=[0] or humans=["Ann", "Bob"].',
    "start_kind": 'A table starts from the name of a game, a position or a record, as in Table("hund").',
    "deal_only": "practice and show_deal need a fresh deal. Name a game, or leave them out.",
    "rules_with_record": "A record has its own house rules. Leave out rules=.",
    "bad_upload": "That file did not arrive whole. Try again.",
}


def spot_the_twin(top: Card, pack: str) -> str:
    return f"The top card is {card_text(top, pack)}. Do you have its twin? Play it, or say that you don’t."


def take_turns_looking(top: Card, names: Sequence[str], pack: str) -> str:
    who = f"{listed(names)}: take turns to look" if len(names) > 1 else f"{names[0]}: have a look"
    return f"Who has the twin of {card_text(top, pack)}? {who}, while the others look away."


def look_again(top: Card, pack: str) -> str:
    return f"Look again: you do have it. Find {card_text(top, pack)} in your hand."


def pass_the_screen(name: str) -> str:
    return f"{name} is next. Pass the screen, and everyone else look away."


def uncover(name: str) -> str:
    return f"I am {name}: show my cards"


def show_hand(name: str) -> str:
    return f"Show {name}’s hand"


def ask_the_class(view: View, pack: str) -> str:
    if not isinstance(view.variant, HundFamily) and view.pile and not view.leading:
        return f"The top card is {card_text(view.pile[-1], pack)}. Who acts now, and what must they do?"
    assert view.to_act is not None
    return f"What can {view.players[view.to_act]} do now?"


def not_now(move: str, duty: str, pack: str) -> str:
    cause = f"“{capital(move_text(move, pack))}” is not a legal move now."
    return " ".join(filter(None, (cause, duty, "Use step() to let a bot choose.")))


def unfinished(moves: int) -> str:
    return f"The hand is unfinished after {moves:,} more moves, so the bots have stopped. Try a new deal."


def hands(count: int) -> str:
    return counted(count, "hand")


def reviewing(done: float) -> str:
    return f"Reviewing… {round(done, 1):.0%}"


def tally_heading(match: Match) -> str:
    return f"Hands {'lost' if match.counts_losses else 'won'}" + (
        f", in a match of {match.length}" if match.length else ""
    )


def tally(match: Match, latest: Outcome | None) -> str:
    return " · ".join(
        f"{name} {count}" for name, count in zip(match.deal.players, match.tally(latest), strict=True)
    )


def match_news(match: Match, outcome: Outcome) -> str:
    """Who has won the match, or who deals next and why."""
    names = match.deal.players
    if match.is_last_hand:
        best = [names[seat] for seat in match.leaders(outcome)]
        return f"{listed(best)} {'wins' if len(best) == 1 else 'share'} the match!"
    dealer = names[match.after(outcome).deal.dealer]
    if match.deal.variant.next_dealer(outcome) is None:
        return f"There is no single winner, so {dealer} deals again."
    return f"{dealer} {'lost' if match.counts_losses else 'won'}, and so deals the next hand."
