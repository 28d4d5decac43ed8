"""Prints Master's answer to published problem hands beside the author's, for docs/strength.md.

python packaging/measure/published_problems.py

Suits make no flush. A problem that gives no score is set at 0 to 0. A pegging problem names no starter or
toss, so its figures are the mean over seeded draws of those three cards.
"""

import random
from collections import defaultdict
from statistics import fmean

from engine.cards import DECK, Cards
from engine.notation import read_cards
from engine.players.master import advise_play, advise_throw
from engine.protocol import RULES
from engine.state import LaidCard, Phase
from engine.view import View

DEALER, PONE = 0, 1  # the dealer's seat, when seat 0 has that role
DRAWS = 200

# Author, cards, role, scores, and the author's throw.
THROWS = (
    ("Barlow", "4 5 6 7 8 9", PONE, (112, 118), "7 8"),
    ("Barlow", "2 3 4 9 10 J", PONE, (112, 118), "10 J"),
    ("Barlow", "A 2 3 10 J Q", PONE, (112, 118), "A 10"),
    ("Chambers", "2 3 5 8 J K", DEALER, (0, 0), "5 8"),
    ("Chambers", "2 3 5 8 J K", PONE, (0, 0), "8 K"),
    ("Barlow, Chambers, Rasmussen", "A 2 2 9 10 J", DEALER, (0, 0), "9 10"),
    ("Barlow, Chambers, Colvert, Rasmussen", "A A 8 9 Q K", PONE, (0, 0), "Q K"),
    ("Barlow, Chambers", "2 3 6 8 10 J", PONE, (16, 8), "6 8"),
)
# Author, the pone's cards, the pile, and the author's card.
PLAYS = (
    ("Colvert", "7 J Q K", "", "7"),
    ("Barlow", "A 3 9", "6 K", "3"),
    ("Cribbage Pro blog", "4 5 6 6", "", "6"),
)

Figures = dict[str, tuple[float, float]]  # by answer: the chance to win, and net points


def ranks(cards: Cards) -> str:
    return " ".join(card.index for card in cards)


def throw_figures(text: str, dealer: int, scores: tuple[int, int]) -> Figures:
    view = View(RULES, 0, Phase.THROW, dealer, scores, tuple(sorted(read_cards(text).cards)), (6, 6))
    sign = 1 if view.owns_crib else -1
    return {
        ranks(option.toss): (option.win, option.hand_ev + sign * option.crib_ev + option.peg_ev)
        for option in reversed(advise_throw(view).options)
    }


def play_figures(text: str, pile: str) -> Figures:
    known = read_cards(f"{text} {pile}").cards
    held = len(text.split())
    laid = tuple(LaidCard(place % 2, card, 0) for place, card in enumerate(known[held:]))
    chance, found = random.Random(1), defaultdict(list)
    for _ in range(DRAWS):
        starter, *toss = chance.sample([card for card in DECK if card not in known], 3)
        view = View(
            RULES, 0, Phase.PLAY, PONE, (0, 0), known[:held], (held, held), tuple(toss), (), starter, laid
        )
        for option in advise_play(view).options:
            found[option.card.index].append(option)
    return {
        rank: (fmean(it.win for it in seen), fmean(it.net for it in seen)) for rank, seen in found.items()
    }


def print_row(author: str, position: str, answer: str, figures: Figures) -> None:
    best = max(figures, key=lambda option: figures[option][0])
    (win, points), (best_win, best_points) = figures[answer], figures[best]
    cost = "" if best == answer else f"{100 * (best_win - win):.2f} ({best_points - points:+.2f})"
    print(f"| {position} | {author} | {answer} | {best} | {best_win:.1%} | {cost} |")


def main() -> None:
    print("| Position | Author | Theirs | Master's | Win | Cost (net points) |\n|---|---|---|---|---|---|")
    for author, text, dealer, scores, answer in THROWS:
        role = "dealer" if dealer == DEALER else "pone"
        position = f"Throw from {text}, {role}, {scores[0]} to {scores[1]}"
        print_row(author, position, answer, throw_figures(text, dealer, scores))
    for author, text, pile, answer in PLAYS:
        position = f"Play from {text} after {pile}" if pile else f"Lead from {text}"
        print_row(author, position, answer, play_figures(text, pile))


if __name__ == "__main__":
    main()
