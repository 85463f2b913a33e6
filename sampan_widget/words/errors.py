"""What is wrong with something that was typed, loaded or passed in, and the way out."""

# A message stays on one line, so that it can be searched for.
# ruff: noqa: E501

from collections.abc import Iterable
from unicodedata import category

from ..engine.cards import Card
from .cards import card_text, describe_pack, plural
from .grammar import listed, sentences
from .language import Text, Texts, _, pgettext
from .table.editor import LABELS as EDITOR

_LONGEST_CAUSE = 200

_MESSAGES = Texts(
    {
        # Translators: in every error, {cause} and {fault} are whole sentences, and {text} is what was typed, in quotation marks.
        "on_line": Text("On line {number}: {cause}"),
        "unknown_language": Text("There is no language called {text}. Choose {choices}."),
        # Games and players
        "unknown_game": Text("There is no game called {text}. Choose {choices}."),
        "game_needs_more": Text(
            "{game} cannot be made from its name alone. Subclass one of the four games, and put its settings in house_rules."
        ),
        "rules_not_a_dict": Text('Give house rules like this: rules={{"empty_stock": "fewest"}}.'),
        "rules_frozen": Text(
            "House rules cannot change during a hand. Deal again with the rules that you want."
        ),
        "no_house_rules": Text("{game} has no house rules, so leave out {text}."),
        "unknown_house_rule": Text("{game} has no house rule called {text}. It has {choices}."),
        "house_rule_value": Text("The house rule {rule} cannot be {text}. Choose {choices}."),
        "house_rule_form": Text("{text} is not a house rule. Write one like empty_stock=fewest."),
        "house_rule_twice": Text("The house rule {text} is set twice. Keep one of them."),
        "players_kind": Text(
            'The players cannot be {text}. Give a number, or a list of names such as ["Ann", "Bob", "Cy"].'
        ),
        "player_count": Text("{game} needs {fewest} to {most} players, not {count}."),
        "empty_name": Text("A player has no name. Give each player one."),
        "long_name": Text("The name {text} is too long. Keep it to {limit} letters."),
        "same_name": Text("Two players are called {text}. Give each a different name."),
        "unknown_seat": Text("There is no seat {seat}. The seats are numbered 0 to {last}."),
        "unknown_player": Text("No player is called {text}. Choose {choices}."),
        "seed_kind": Text("A seed must be a whole number, such as 7, of at most 100 digits."),
        "not_a_switch": Text("{option} cannot be {text}. Set it to True or False, with no quotes."),
        "pack_kind": Text("The pack cannot be {text}. Write full or practice."),
        "unknown_faces": Text("There is no pack called {text}. Choose {choices}."),
        "no_german": Text("{game} needs cards that the German pack does not have. Choose a French pack."),
        "position_constructor": Text("Make a position with Position.parse(text) or with deal(...)."),
        "position_frozen": Text("A position cannot be changed. play(move) gives you a new one."),
        "game_needs_position": Text(
            'A Game starts from a position, as in Game(deal("hund")). For text, use Game.parse.'
        ),
        "delete_start": Text("There is no move to delete at the start. Go to a move first."),
        "long_comment": Text("That comment is too long. Keep it to {limit:,} letters."),
        # Cards
        "not_a_card": Text("{text} is not a card. Write a rank and a suit, such as 10H or QS."),
        "no_suit": Text("{text} needs a suit. Add C, D, H or S, as in 10H."),
        "no_rank": Text("{text} needs a rank. Write a rank and a suit, such as 10H or QS."),
        "suit_for_several": Text(
            "In {text}, one suit seems to stand for several cards. Give each card its own, as in KS 9S."
        ),
        "one_move": Text("{text} is not one move. Give one card, such as 10H, or flip, pickup or pass."),
        # Positions
        "not_in_pack": Text("{card} is not in the {game} pack, which has {pack}."),
        "card_twice": Text("{card} is here twice, but the pack has only one. Take one away."),
        "card_thrice": Text("{card} is here three times, but the pack has only two. Take one away."),
        "which_twin": Text("{card} lies in two places. Say which: {ways}."),
        "not_there": Text("{card} is not there. Write {ways}."),
        "both_unused": Text("Neither of those cards is in play, so nothing would change. Name one that is."),
        "cannot_swap": Text("{card} and {top} cannot change places. {cause}"),
        "no_cards": Text("Nobody holds any cards. Give the players some."),
        "out_with_cards": Text("{name} still holds cards, so cannot be out."),
        "out_twice": Text("{name} can go out only once. Name each player once."),
        "two_out": Text(
            "{names} have no cards, but {game} ends as soon as one player is out. Give them some."
        ),
        "no_stock": Text("{game} has no stock."),
        "no_last": Text("Only in Sampan does it matter who played last."),
        "hund_not_at_bottom": Text("The Hund (8♠) must be the first card of the pile, at the bottom."),
        "no_hund": Text("The Hund (8♠) is missing. Put it at the bottom of the pile, or in a hand."),
        "hund_opens": Text("{name} holds the Hund and must open with it, so that is whose turn it is."),
        "out_before_opening": Text("{name} has no cards, but nobody can be out before the Hund is played."),
        "no_lead_after_hund": Text("In {game} no lead follows the Hund, so nobody leads here."),
        "no_lead_after_match": Text("With this house rule no lead follows a match, so nobody leads here."),
        "no_turn": Text("Say whose turn it is."),
        "turn_is_out": Text("{name} has no cards and is out. Give the turn to someone who has cards."),
        "no_pile": Text("Sampan needs a card face up. Put one on the pile."),
        "leader_played_last": Text("Whoever leads has just matched, so is also the last to have played."),
        "twin_is_held": Text(
            "{name} holds the twin of {card} and must play it, so that is whose turn it is."
        ),
        "dealer_flips": Text(
            "Nobody holds the twin, so it is the turn of the dealer, {name}, who turns up a card."
        ),
        "last_leads": Text("There is no twin and no stock, so it is the turn of {name}, who played last."),
        # Text
        "not_text": Text("That is not text. Put the position or the record between triple quotes."),
        "too_long": Text("This text is too long. The limit is {limit:,} letters."),
        "wrong_encoding": Text(
            "This is not plain text, or was read in the wrong encoding. Save it as UTF-8 text."
        ),
        "not_plain_text": Text("This is a document or a picture, not plain text. Save it as a .txt file."),
        "no_position": Text(
            "There is no position here. Start with a line such as “game: hund”, then a line for each player."
        ),
        "file_not_text": Text(
            "There is no position here, only a file’s name. Open {text} with Game.load, and add .position for just its position."
        ),
        "no_game_line": Text("Say which game this is, on a line of its own, such as “game: hund”."),
        "no_colon": Text("{text} needs a colon after the name, as in “Ann: 7H 9H”. Start a comment with #."),
        "keyword_needs_colon": Text("{text} needs a colon after its first word, as in “game: hund”."),
        "title_or_line": Text(
            "{text} could be a title or part of the position. Start a title with #. A hand goes below “game:”, as in “Ann: 7H 9H”."
        ),
        "player_or_keyword": Text(
            "{text} may not be a player. Did you mean a “{key}:” line? If it is a player, put the name in double quotes."
        ),
        "player_or_heading": Text(
            "{text} looks like a heading. If it is one, start the line with #. If it is a player, put the name in double quotes."
        ),
        "keyword_as_name": Text(
            "{text} is a word that positions use. If it is a player, put the name in double quotes."
        ),
        "read_as_saved": Text(
            "This looks like a saved position, so every name was read as a player. Check it. {cause}"
        ),
        "line_twice": Text("There is a “{key}:” line already, on line {first}. Keep one of them."),
        "misspelt_key": Text("{text} is not a word that positions use. Did you mean “{key}”?"),
        # Records
        "record_not_position": Text("This is a game record, with moves. Open it with Game.parse or Table."),
        "record_key": Text(
            "“{key}:” belongs in a game record, not in a position. Leave it out, or use Game.parse."
        ),
        "newer_record": Text(
            "This record has format {version}, and this sampan_widget reads format {known}. Update it."
        ),
        "record_version": Text(
            "{text} is not a version. Write “record: sampan_widget {known}”, or start the line with #."
        ),
        "pack_without_seed": Text(
            "“pack:” says which pack a seed deals, and there is no seed. Add a “seed:” line, or leave this one out."
        ),
        "players_differ": Text(
            "“players:” does not agree with the hands. List the same players in the same order, or leave this line out."
        ),
        "needs_hands": Text(
            "“{key}:” needs a line of cards for each player. With “players:” the hand starts from the deal, so leave it out."
        ),
        "moves_without_start": Text(
            "This record has moves but no cards. Open it on the table where it was played."
        ),
        "moves_of_another_start": Text(
            "These moves do not fit this table’s cards. Open them on the table where they were played."
        ),
        "illegal_in_record": Text("Move {count} ({move}) is against the rules. {cause}"),
        "unpaired": Text("This {text} has no partner. Comments go in {{ }} and variations in ( )."),
        "variation_first": Text("A variation in ( ) must come after the move that it replaces."),
        "unknown_mark": Text(
            "{text} is not a mark that can stand here. After a move, write [ask] or [here]."
        ),
        "too_many_moves": Text("This record has too many moves. The limit is {limit:,}."),
        "too_deep": Text("The variations are nested too deeply. The limit is {limit:,}."),
        "cannot_save": Text(
            "Nothing was saved, because it could not be opened again. {cause} Delete some lines first."
        ),
        "own_settings": Text(
            "Nothing was saved: a record cannot hold the settings of {game}. Write them into its class instead."
        ),
        "not_a_path": Text(
            "{text} is not the name of a file. Give one such as “hand.txt”. For text, use Game.parse."
        ),
        "no_file": Text("There is no file called {path}. Check its name and its folder."),
        "folder_not_file": Text("{path} is a folder. Name a file inside it."),
        "no_folder": Text("There is no folder called {path}. Make it first, or save somewhere else."),
        # Records with unknown cards. "{at}" is the number of a move.
        "nothing_unknown": Text(
            "This record has format {version}, which is for unknown cards, but it has none. Write “record: sampan_widget {known}”."
        ),
        "too_many_unknown": Text(
            "{count} cards are unknown, but the rest of the pack has only {rest}. Count each hand again."
        ),
        "far_too_many_unknown": Text("No pack has so many cards. Count them again."),
        "unknown_on_pile": Text(
            "The pile lies face up, so none of its cards can be unknown. Name each one, or start from the deal."
        ),
        "twin_is_somewhere": Text(
            "Somebody must hold the twin of {card}. Put it on the pile or in a hand, or leave this line out."
        ),
        "stray_equals": Text(
            "An = joins a flip to its card, as in flip=3C, or a card to its player, as in 5C=Bob."
        ),
        "cannot_have_been": Text("Move {count} ({move}) does not fit. {cause}"),
        "slip": Text("That cannot be move {count}. {cause}"),
        "after_a_guess": Text("{cause} If that is right, say who played each twin, as in 5C=Bob."),
        "who_played_twin": Text(
            "Who won depends on who played each twin. Say who played move {count}, as in {move}, or else leave out the last move."
        ),
        "who_opened": Text("The result depends on who opened. Say who did, as in {move}."),
        "flip_which": Text("Say which card was turned up, as in flip=3C."),
        "flip_first": Text("The hand starts with a card that is turned up, as in flip=3C."),
        "hund_first": Text("The hand starts with the Hund (8♠)."),
        "other_player": Text("This move falls to {name}. Check the name, and the moves before it."),
        "other_flip": Text("The record has {card} in that place of the stock, at move {at}. Check both."),
        "lacked": Text("{name} had no {kind_of_card} at move {at}."),
        "lacked_match": Text("{name} had no match for {card} at move {at}."),
        "lacked_twin": Text("Nobody had the twin of {card} at move {at}."),
        "had_none": Text("{name} cannot have {card}. {cause} One of the two moves is a slip."),
        "no_deal_fits": Text(
            "The unseen cards would have nowhere to be. {cause} One of these moves is a slip."
        ),
        "all_cards_known": Text(
            "Every card that {name} holds is known, and {card} is not among them. Check whose move it is."
        ),
        "shown_in_other_lines": Text(
            "{name} cannot have {card}: other lines show all of that hand, the last card at move {at}. Take one line out."
        ),
        "holds_in_other_line": Text(
            "{name} holds {card} and would have to play it: another line shows it at move {at}. Take one line out."
        ),
        "holds_a_match": Text("{name} has held {card} since move {at}, and so must play. Check both."),
        "card_is_held": Text("{name} has held {card} since move {at}. Check the card, and whose move it is."),
        "card_is_on_pile": Text("{card} has been on the pile since move {at}. Check both cards."),
        "card_is_elsewhere": Text("The record has {card} in another place, at move {at}. Check both."),
        "does_not_answer": Text(
            "{card} cannot go on {top}, which has been there since move {at}. Check for a move that is missing."
        ),
        "lead_is_due": Text("{name} must lead a card here. Check for a move that is missing."),
        "not_that_action": Text("{name} cannot do that here. Check for a move that is missing."),
        "no_stand_ins": Text(
            "No deal of the unknown cards was found that fits all these moves. Name more of the cards."
        ),
        "not_in_imagined_deal": Text(
            "{text} is not a legal move in the deal that is imagined for the unknown cards. If it was really played, add it to the record."
        ),
        "only_one_deal": Text("Only one deal fits this record, so there is no other to imagine."),
        # Tables
        "humans_kind": Text(
            'Give the seats that people play as a list, such as humans=[0] or humans=["Ann", "Bob"].'
        ),
        "start_kind": Text(
            'A table starts from the name of a game, a position or a record, as in Table("hund").'
        ),
        "deal_only": Text("practice and show_deal need a fresh deal. Name a game, or leave them out."),
        "rules_with_record": Text("A record has its own house rules. Leave out rules=."),
        "bad_upload": Text("That file is empty, or did not arrive whole. Save it again, or paste its text."),
        "kept_damaged": Text("What was kept of this table is damaged, so it cannot be opened. Start afresh."),
        "kept_newer": Text("This was kept by a later version of the course. Open it there, or start afresh."),
        "kept_elsewhere": Text("This was kept at a table with other cards. Open it where it was played."),
        # Exercises and handouts
        "exercise_position": Text("An exercise needs a position, or the text of one."),
        "ask_kind": Text("An exercise cannot ask {ask}. Choose {choices}."),
        "after_kind": Text('Write after= as one or more moves, such as after="9H" or after="9H KS".'),
        "after_illegal": Text("The move {move} in after= is not allowed. {cause}"),
        "nothing_to_ask": Text(
            "This hand is already over, so there is nothing to ask. Set up the position a move earlier."
        ),
        "who_untold": Text(
            "The cards alone do not show who acts here, so a learner could only guess. Ask who acts after a move, such as {move}."
        ),
        "no_win": Text(
            "{name} cannot force a win here: the others have a defence. Change a card, or choose another kind of question."
        ),
        "win_unproved": Text("This position is too big to be solved for certain. Take some cards away."),
        "own_game": Text(
            "{game} has rules of its own, so there is no rule card for it. Use Exercise or Table."
        ),
        "record_kind": Text("A walkthrough needs a Game, or the text of a game record."),
        "no_moves": Text("This record has no moves to walk through. Add a line such as “moves: 8S 9H”."),
        "other_game": Text(
            "Position {number} has another game or house rule than the handout. Make them the same."
        ),
        "positions_kind": Text(
            "positions= takes a number from 0 to {limit}, or a list of your own positions."
        ),
        # Bots, analysis and simulation
        "unknown_bot": Text(
            "There is no bot called {text}. Choose {choices}, or give a function of your own."
        ),
        "bot_kind": Text(
            'A bot cannot be {text}. Give a name such as "sensible", a function (view, rng), or a list with one for each seat.'
        ),
        "bot_count": Text(
            "There are {seats} seats, but the list of bots has {given}. Give one for each seat, or just one without a list."
        ),
        "bot_raised": Text(
            "The bot {bot}, playing for {player}, stopped with an error ({error}). A bot is a function (view, rng) that returns one of view.legal_moves()."
        ),
        "bot_no_move": Text(
            "The bot {bot}, playing for {player}, returned {text}, which is not a move. Make it return one of view.legal_moves()."
        ),
        "bot_illegal": Text(
            "The bot {bot}, playing for {player}, chose {text}, which the rules do not allow here. Make it return one of view.legal_moves()."
        ),
        "hidden_bot_raised": Text(
            "The bot {bot}, playing for {player}, stopped with an error ({error_kind}). To read all of it, show all hands and press Step."
        ),
        "hidden_bot_illegal": Text(
            "The bot {bot}, playing for {player}, did not return one of view.legal_moves(). To see what it chose, show all hands and press Step."
        ),
        "bot_where": Text("{fault} It happened in this position:\n\n{position}"),
        "bot_not_sent": Text(
            "The bot {bot} cannot be sent to another process. Write it with def in a .py file and import it, or leave out executor."
        ),
        "game_not_sent": Text(
            "The game {game} cannot be sent to another process. Write its class in a .py file and import it, or leave out executor."
        ),
        "executor_kind": Text(
            "The executor cannot be {text}. Give one such as concurrent.futures.ProcessPoolExecutor(), or leave it out."
        ),
        "executor_broke": Text(
            "The executor’s workers stopped. If a bot or a game was written in this notebook, move it to a .py file and import it, or leave out executor."
        ),
        "hand_over": Text("The hand is over, so there is no move to choose."),
        "count_kind": Text("{name} must be a whole number of 1 or more, such as 1000, not {text}."),
        "effort_kind": Text("The effort must be a number above 0, such as 1 or 5, not {text}."),
        "position_kind": Text(
            'This is not a position, but a {kind}. Give one from deal("hund"), Position.parse(text) or table.position.'
        ),
        "position_has_rules": Text(
            "A position has its own house rules and pack. Put a “rules:” line in its text, or start from the name of a game."
        ),
        "cannot_imagine": Text(
            "No deal of the unseen cards fits what {player} has seen in this game. Analyse it with all hands open."
        ),
        "no_matplotlib": Text(
            "Plots need matplotlib. Install it with “%pip install matplotlib”, then run this again."
        ),
    }
)

# In place of those above, when there has been no move.
_AT_THE_START = {
    "other_flip": Text("The record has {card} in that place of the stock, at the start. Check both."),
    "lacked": Text("{name} had no {kind_of_card} at the start."),
    "lacked_match": Text("{name} had no match for {card} at the start."),
    "lacked_twin": Text("Nobody had the twin of {card} at the start."),
    "shown_in_other_lines": Text(
        "{name} cannot have {card}: other lines show all of that hand, the last card at the start. Take one line out."
    ),
    "holds_in_other_line": Text(
        "{name} holds {card} and would have to play it: another line shows it at the start. Take one line out."
    ),
    "holds_a_match": Text("{name} has held {card} since the start, and so must play. Check both."),
    "card_is_held": Text("{name} has held {card} since the start. Check the card, and whose move it is."),
    "card_is_on_pile": Text("{card} has been on the pile since the start. Check both cards."),
    "card_is_elsewhere": Text("The record has {card} in another place, at the start. Check both."),
    "does_not_answer": Text(
        "{card} cannot go on {top}, which has been there since the start. Check for a move that is missing."
    ),
}

_TURN_IS_SETTLED = ("hund_opens", "twin_is_held", "dealer_flips", "last_leads")
_NO_LEAD = ("no_lead_after_hund", "no_lead_after_match")

# The way out of a position that cannot be set up depends on where it is being made.
# It follows the message above, but for "no_turn", which it replaces.
_WAYS_OUT = {
    "editor": {
        # Translators: {unused}, {turn}, {last}, {nobody} and {by_the_rules} are labels in the editor.
        "not_in_pack": Text("Move it to “{unused}”."),
        "no_stock": Text("Move those cards to a hand, or to “{unused}”."),
        "no_turn": Text("Choose a player under “{turn}”."),
        "leader_played_last": Text("Set “{last}” to “{nobody}”."),
        **dict.fromkeys(_NO_LEAD, Text("Under “{turn}”, choose a name alone.")),
        **dict.fromkeys(_TURN_IS_SETTLED, Text("Set “{turn}” to “{by_the_rules}”.")),
    },
    "text": {
        "no_stock": Text("Put those cards in a hand, or leave them out."),
        # Translators: "turn:" and "leads" are words of a written position, and stay in English.
        "no_turn": Text("Say whose turn it is, as in “turn: {name}”."),
        **dict.fromkeys(_NO_LEAD, Text("Leave out “leads”.")),
        **dict.fromkeys(("no_last", "leader_played_last", *_TURN_IS_SETTLED), Text("Leave this line out.")),
    },
}
_CONTROLS = ("unused", "turn", "last", "nobody", "by_the_rules")


def message(problem: str, /, made_in: object = None, **details: object) -> str:
    # With no place at all, a message's doubled braces would stay doubled.
    worded = {name: _worded(name, value) for name, value in details.items()} or {"problem": problem}
    fault = (_AT_THE_START if details.get("at") == 0 else _MESSAGES.texts)[problem](**worded)
    if not (way_out := _WAYS_OUT.get(str(made_in), {}).get(problem)):
        return fault
    labels = {control: EDITOR[control] for control in _CONTROLS}
    return sentences("" if problem == "no_turn" else fault, way_out(**worded | labels))


def quoted(value: object) -> str:
    """Something that a user typed, cut short and safe to print."""
    text = str(_printable(value))[:41]
    text = "".join(
        " " if letter.isspace() else "?" if category(letter) in ("Cc", "Cs") else letter for letter in text
    )
    return _in_quotes(f"{text[:40]}…" if len(text) > 40 else text)


def _in_quotes(text: str) -> str:
    return pgettext("quotation marks", "“{text}”", text=text)


def _worded(name: str, value: object) -> object:
    if name in ("text", "bot"):
        return quoted(value)
    if name == "ask":
        return repr(value)
    if name == "cause" and isinstance(value, list):
        return sentences(*value)
    if name == "ways" and isinstance(value, list):
        return listed(list(map(_in_quotes, value)), "or")
    if name == "error":
        return f"{type(value).__name__}: {value}".removesuffix(": ")[:_LONGEST_CAUSE]
    if name in ("card", "top") and isinstance(value, Card):
        return card_text(value)
    if name == "kind_of_card":
        return plural(str(value))
    if name == "pack" and isinstance(value, tuple):
        return describe_pack(value)
    if name in ("choices", "names") and isinstance(value, Iterable):
        return listed(list(map(str, value)), "or" if name == "choices" else "and")
    return _printable(value)


def _printable(value: object) -> object:
    """Python refuses to print a number with thousands of digits."""
    return _("a huge number") if isinstance(value, int) and abs(value) >= 10**40 else value
