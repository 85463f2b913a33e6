"""The labels of a table's buttons, menus and notes."""

from .language import Text, Texts

LABELS = Texts(
    {
        "back": Text("Back", "button: one move back"),
        "step": Text("Step", "button: make one move"),
        "play": Text("Watch", "button: let the bots play"),
        "play_tip": Text("Let the bots make every move, yours too, until you pause"),
        "pause": Text("Pause", "verb"),
        "hint": Text("Hint", "button: ask for a hint"),
        "new_deal": Text("New deal"),
        "hints": Text("Legal moves"),
        "hints_tip": Text("Make the cards that may be played glow (H)"),
        "rules": Text("Rules"),
        "close_rules": Text("Back to the cards"),
        "more": Text("More", "more buttons"),
        "more_tip": Text("Show all the buttons and menus"),
        "fewer": Text("Fewer buttons"),
        "open_hands": Text("Show all hands"),
        "reveal": Text("Reveal", "verb: show the answer"),
        "reveal_tip": Text("Show the answer (H)"),
        # Translators: "it" is the twin of the top card.
        "no_twin": Text("I don't have it"),
        "nobody_has_it": Text("We don't have it"),
        "carry_on": Text("Carry on"),
        "skip": Text("Skip to the end"),
        "next_hand": Text("Next hand"),
        "review": Text("Review the hand"),
        # The Game menu
        "game_menu": Text("Game", "menu"),
        "game": Text("Which game"),
        "players": Text("Players"),
        "pack": Text("Pack", "the pack of cards"),
        "full": Text("Full", "the full pack"),
        "practice": Text("Practice (short)"),
        "house_rule": Text("House rule"),
        "match": Text("Match", "a series of hands"),
        "open_ended": Text("As long as you like"),
        # Translators: the number that fixes a shuffle.
        "seed": Text("Seed"),
        "previous": Text("Return to the last game"),
        # The Class menu
        "class_menu": Text("Class", "menu: a school class"),
        "faces": Text("Card faces"),
        "ask": Text("Ask the class"),
        "one_by_one": Text("Show one hand"),
        "opening": Text("Start of a hand"),
        # Translators: this and the next two are the choices for “Start of a hand”.
        "at_once": Text("Deal at once"),
        "high_card": Text("Show it, with the high card"),
        "janken": Text("Show it, with Janken"),
        # The Explore menu
        "explore_menu": Text("Explore", "menu"),
        "analyse": Text("Analyse", "verb"),
        # Translators: the label of a menu, whose choices are the next two.
        "analysis_knows": Text("Analysis knows"),
        "every_card": Text("Every card"),
        "one_hand": Text("Only what this seat sees"),
        "edit": Text("Edit position"),
        "edit_tip": Text("Shows every hand"),
        "promote": Text("Make this the main line"),
        "delete": Text("Delete from this move"),
        "comment": Text("Comment on this move"),
        "keep_comment": Text("Keep comment"),
        "this_move": Text("This move"),
        "upload": Text("Open a file"),
        "paste": Text("Paste a game, a position or a link"),
        "open": Text("Open", "verb: open a file"),
        "open_tip": Text("A game or a position, pasted or from a file"),
        "open_status": Text("Paste a game or a position, or open its file. The game on the table is kept."),
        # Notes
        "thinking": Text("Thinking…"),
        "proof": Text("Show why"),
        "close_review": Text("Close", "verb: close a panel"),
        # Translators: at most five letters, or two Chinese characters.
        "hint_badge": Text("try", "badge on the hinted card"),
        # Translators: a screen reader says it after the name of the hinted card.
        "hinted": Text("the hint"),
        "review_heading": Text("Review", "heading: the review of a hand"),
        "nothing_to_review": Text("No move changed a verdict, or clearly changed the odds."),
        "analysis_waits": Text("Analysis waits for the turn of a hand that you can see and move."),
    }
)
