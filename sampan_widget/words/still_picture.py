"""The labels on a still picture of the table, and in its text."""

from .language import Text, _, ngettext, pgettext

YOU = Text("(you)", "after a name")
# Translators: one character, in a small disc.
DEALER_MARK = Text("D", "the dealer’s mark")
ONLY_A_PICTURE = Text("Only a picture. The cards come alive when the lesson runs.")


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count)


def pile_label(count: int) -> str:
    return _("Pile · {count}", count=count) if count else _("Pile · empty")


def stock_label(count: int) -> str:
    return _("Stock · {count}", count=count) if count else _("Stock · empty")


def labelled(label: str, text: str) -> str:
    return _("{label}: {text}", label=label, text=text)


def language_tag() -> str:
    # Translators: your language's tag in HTML, such as "de" or "zh-Hans".
    return pgettext("language tag", "en-GB")
