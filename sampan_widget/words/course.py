"""What the course says round a lesson. The page fills in each {blank}."""

from .language import Text, Texts

SITE_NAME = Text("Card games")

COURSE_WORDS = Texts(
    {
        "home": Text("All the lessons"),
        "steps": Text("Steps of this lesson"),
        # Translators: it must read well for any two numbers.
        "steps_and_ticks": Text("Steps of this lesson: {done}/{count} done"),
        "done": Text("done", "a step is done"),
        "optional": Text("More, if you like"),
        "read_more": Text("Read more"),
        "back": Text("Back", "button: the step before"),
        "next": Text("Next", "button: the next step"),
        "skip": Text("Skip", "verb: skip a step"),
        "finish": Text("Finish", "verb: finish a lesson"),
        "play": Text("Play", "verb: play a game"),
        "next_lesson": Text("Next lesson"),
        "lessons": Text("Lessons"),
        "full": Text("Full screen"),
        "dealing": Text("Dealing the cards…"),
        # The finish
        # Translators: {lesson} is the name of a game.
        "finished": Text("You can play {lesson}!"),
        "unfinished": Text("Not finished yet"),
        "go_on_with": Text("Still to do: {title}"),
        "to_polish": Text("Finished! Some rules are worth another look."),
        "your_rules": Text("Your rules"),
        "rule_mastered": Text("mastered", "a rule is mastered"),
        "rule_weak": Text("worth another look"),
        "rule_to_do": Text("still to do"),
        "hand_in": Text("For your teacher"),
        "your_name": Text("Your name"),
        "get_code": Text("Get my code"),
        "show_code": Text("Show this to your teacher."),
        "qr_code": Text("Your name and code, as a QR code"),
        "copy": Text("Copy", "verb"),
        "change_name": Text("Change the name"),
        # The home page
        "continue": Text("Continue", "verb: go on with a lesson"),
        # Translators: a lesson, and the title of one of its steps.
        "continue_at": Text("{lesson}: {title}"),
        # Translators: steps of a lesson. It must read well for any two numbers.
        "ticks": Text("{done} of {count} done"),
        "all_done": Text("All done!"),
        "practise": Text("Practise my weak rules"),
        # Translators: {count} is a number of rules. It must read well for any number.
        "practise_in": Text("{lesson}: {count} to practise"),
        # The learner's menu
        "me": Text("Me", "a learner with no name yet"),
        "menu": Text("Your progress and settings"),
        "close": Text("Close", "verb: close a panel"),
        "who": Text("Who is learning?"),
        "who_help": Text("Each person has their own ticks and games. This browser keeps them."),
        "new_name": Text("Somebody else: type a name"),
        "add": Text("Add", "verb: add a learner"),
        "no_name": Text("Type a name first."),
        "same_name": Text("That name is here already. Tap it, or add a letter to yours."),
        "carry": Text("Carry on somewhere else"),
        "carry_help": Text("This code holds your ticks and the rules that you know, and not your name."),
        "your_code": Text("Your code"),
        "copy_code": Text("Copy the code"),
        "copy_link": Text("Copy it as a link"),
        "copied": Text("Copied."),
        "copy_by_hand": Text("Select the code and copy it."),
        "bring": Text("Have a code? Type or paste it here"),
        "bring_it": Text("Bring it in"),
        "brought": Text("Done. Your ticks are here."),
        "bring_ask": Text("This link carries somebody’s ticks. Add them to the ticks of “{name}”?"),
        "bring_yes": Text("Yes, they are mine"),
        "bring_no": Text("No"),
        "code_none": Text("There is no code here. A code starts with SP."),
        "code_slip": Text("That code has a slip in it, or was cut short. Check it letter by letter."),
        "code_newer": Text("That code is from a later version of the course. Open it there."),
        "page": Text("This page"),
        "print": Text("Print the whole lesson"),
        "dark": Text("Dark colours"),
        "light": Text("Light colours"),
        "erase": Text("Erase my progress"),
        "erase_ask": Text("Erase every tick and game of “{name}”? Nobody else’s are touched."),
        "erase_yes": Text("Yes, erase them"),
        "erase_no": Text("No, keep them"),
        # When something is wrong
        "blocked": Text("This browser is not saving your progress. You can still do the lesson."),
        "full_up": Text("This browser has no room to save more. You can still do the lesson."),
        "unreadable": Text(
            "Some saved progress is damaged, or is from a later version. It has been left as it is."
        ),
        "replace": Text("Replace it with today’s"),
        "ok": Text("OK"),
        "no_python": Text("The cards cannot be brought to life. Check the connection, then try again."),
        "try_again": Text("Try again"),
        "asleep": Text("The table fell asleep"),
        "asleep_why": Text("That happens when nobody taps for a while. Your ticks and your game are safe."),
        "asleep_unsaved": Text("That happens when nobody taps for a while. This lesson will start again."),
        "asleep_far": Text("Waking it can take a minute or two. Your ticks come with you."),
        "wake": Text("Wake it up"),
        "no_server": Text(
            "It is not waking yet. Ask for the course to be started again, then press the button."
        ),
    }
)
