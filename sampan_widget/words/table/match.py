"""The tally of a match."""

from ...engine.match import Match
from ...engine.rules import Outcome
from ..grammar import counted, listed


def hands(count: int) -> str:
    return counted(count, "hand")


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
        return f"Nobody {'lost' if match.counts_losses else 'won'} alone, so {dealer} deals again."
    return f"{dealer} {'lost' if match.counts_losses else 'won'}, and so deals the next hand."
