"""Works out the Guide's examples and figures again. docs/content.md says how they are written."""

from functools import cache
from itertools import groupby
from math import comb

from engine import count, peg
from engine.analysis.discard import rank_throws
from engine.analysis.matrix import crib_matrix
from engine.cards import DECK, RANK_LETTERS, codes, labels
from engine.coach.keeps import detail_of
from engine.coach.par import DEALER_PARS, PONE_PARS, read_street
from engine.coach.reads import read_cards as read_losers
from engine.crib_model import CribModel
from engine.events import PlayCounted, Played, Scored, ScoreReason
from engine.outcome import outcome
from engine.players.lookahead import LEADS_FROM_A_PAIR
from engine.players.master import advise_play, advise_throw, win_chance
from engine.protocol import view_for
from engine.scoring import ScoreKind, count_hand
from engine.state import Phase, State
from engine.variants import STANDARD, MatchScoring, Rules
from game.base.text import signed
from game.features.guide.examples import read_groups
from tests.helpers import cards, played, thrown_record

_ALIKE = {2: "pair", 3: "pair royal", 4: "double pair royal"}


def _view(hand, dealer, scores=(0, 0), **play):
    return view_for({"hand": codes(hand), "dealer": dealer, "scores": list(scores), **play}, Rules())


def _at_turn(hand, starter, tossed, pile="", scores=(0, 0)):
    """The two sides have played `pile` in turn, the pone first."""
    pile = cards(pile) if pile else ()
    turns = [["me" if (len(pile) - n) % 2 == 0 else "opp", str(card)] for n, card in enumerate(pile)]
    known = {"starter": codes(cards(starter))[0], "tossed": codes(cards(tossed)), "played": turns}
    return _view(cards(hand), len(pile) % 2 == 1, scores, **known)


def _throws(six, label):
    return rank_throws(six, own_crib="dealer" in label.lower())


def _show(groups, rows):
    (label, hand), (_, (starter,)) = groups
    counted = count_hand(hand, starter, crib=label == "Crib")
    lines = []
    for kind, items in groupby(counted.items, lambda item: item.kind):
        items = list(items)
        name = "His nobs" if kind is ScoreKind.NOBS else kind.capitalize() + "s" * (len(items) > 1)
        lines.append([name, ", ".join(labels(it.cards) for it in items), str(sum(it.points for it in items))])
    return [*lines, ["Total", "", str(counted.total)]]


def _play(groups, rows):
    """Through the real rules, so that a card out of turn or a missed go fails."""
    (_, pone), (_, dealer) = groups
    spare = [card for card in DECK if card not in pone + dealer and card.rank != 11]
    record = thrown_record(labels(pone), labels(dealer), str(spare[0]), crib=labels(spare[1:5]))
    lines = []
    for _, steps in played(record, " ".join(row[1] for row in rows)).replay():
        for event, _ in steps:
            match event:
                case Played(seat, card, total):
                    lines.append([("Pone", "Dealer")[seat], card.label, str(total), [], 0])
                case PlayCounted(_, counted, _):
                    lines[-1][3] += [_name_of(item) for item in counted.items]
                case Scored(_, reason, points):
                    lines[-1][3] += {ScoreReason.GO: ["go"], ScoreReason.LAST_CARD: ["last card"]}.get(
                        reason, []
                    )
                    lines[-1][4] += points
    return [[*line[:3], ", ".join(line[3]).capitalize(), str(line[4] or "")] for line in lines]


def _name_of(item):
    if item.kind is ScoreKind.PAIR:
        return _ALIKE[len(item.cards)]
    return f"run of {item.points}" if item.kind is ScoreKind.RUN else str(item.kind)


def _chosen(options, rows):
    """The best option comes first, and then whichever others the example names."""
    named = [set(cards(row[0])) for row in rows[1:]]
    return [options[0], *(option for option in options[1:] if set(option.toss) in named)]


def _hundredths(points):
    return signed(points, 2).removeprefix("+")


def _throw(groups, rows):
    ((label, six),) = groups
    return [
        [
            labels(it.toss),
            labels(it.keep),
            f"{it.hand_ev:.2f}",
            signed(it.ev - it.hand_ev, 2),
            _hundredths(it.ev),
        ]
        for it in _chosen(_throws(six, label), rows)
    ]


def _race(groups, rows):
    """The label is as `Pone at 112, against 118`."""
    ((label, six),) = groups
    scores = [int(word) for word in label.replace(",", "").split() if word.isdigit()]
    totals = {frozenset(it.toss): it.ev for it in _throws(six, label)}
    return [
        [labels(it.toss), labels(it.keep), _hundredths(totals[frozenset(it.toss)]), f"{it.win:.1%}"]
        for it in _chosen(advise_throw(_view(six, "dealer" in label.lower(), scores)).options, rows)
    ]


def _losers(groups, rows):
    given = {label: labels(group) for label, group in groups}
    view = _at_turn(given["Your hand"], given["Starter"], given["Thrown"], given.get("Led", ""))
    return [
        [
            read.card.label,
            str(view.count + read.card.value),
            " ".join(DECK[4 * rank - 4].index for rank in sorted(read.losing_ranks)),
            str(read.losers),
        ]
        for read in read_losers(view, [1.0] * 13)
    ]


def _replies(groups, rows):
    given = {label: labels(group) for label, group in groups}
    view = _at_turn(given["Your hand"], given["Starter"], given["Thrown"], given["Led"])
    return [
        [it.card.label, str(view.count + it.card.value), str(it.points), signed(it.net)]
        for it in advise_play(view).options
    ]


def table_for(info, rows):
    """What an example's table should say. Of `rows`, only the choice of throws or cards is read."""
    kind, _, groups = info.partition(" ")
    work = {
        "show": _show,
        "play": _play,
        "throw": _throw,
        "race": _race,
        "losers": _losers,
        "replies": _replies,
    }
    return work[kind](read_groups(groups), rows)


@cache
def _matrix(own, model):
    return crib_matrix(own_crib=own, model=CribModel(model))


def _crib(ranks, own=True, model="realistic"):
    return _matrix(own, model)[RANK_LETTERS.index(ranks[0]), RANK_LETTERS.index(ranks[1])]


def _cribs(own):
    """Each pair of ranks, from the poorest crib to the richest."""
    pairs = [a + b for n, a in enumerate(RANK_LETTERS) for b in RANK_LETTERS[n:]]
    return sorted(pairs, key=lambda pair: _crib(pair, own))


def _nth_crib(own, place):
    return "-".join(letter.replace("T", "10") for letter in _cribs(own)[place])


def _keep(four, tossed):
    return detail_of(cards(four), [card for card in DECK if card not in cards(f"{four} {tossed}")])


def _ev(six, toss, role):
    return next(it.ev for it in _throws(cards(six), role) if set(it.toss) == set(cards(toss)))


def _points(text, *kinds):
    return sum(item.points for item in count(text).items if item.kind in kinds)


def _street(mine, theirs, role):
    return read_street(_view(DECK[:6], role == "dealer", (mine, theirs)))


def _pair_odds(rank):
    return LEADS_FROM_A_PAIR[RANK_LETTERS.index(rank)]


def _dealer_wins(dealer, pone):
    return win_chance(Rules(), (dealer, pone), 0)


def _net_gap(hand, starter, tossed, first, second):
    nets = {str(it.card): it.net for it in advise_play(_at_turn(hand, starter, tossed)).options}
    return abs(nets[first] - nets[second])


def _choices(*position, **scores):
    """Master's, the best first."""
    return advise_play(_at_turn(*position, **scores)).options


def _lead_at(mine, theirs, place=0):
    """From the one hand that the Guide leads at several scores."""
    return _choices("6C 7D 8H 9S", "2H", "QC KD", scores=(mine, theirs))[place]


def _game_points(losing, scoring):
    rules = Rules(match_scoring=MatchScoring(scoring))
    return outcome(State(rules, Phase.OVER, (121, losing), (0, 0), 0, winner=0), 0).game_points


_NAMES = {
    "hand": lambda text: count(text).total,
    "as_crib": lambda text: count(text, crib=True).total,
    "peg": lambda text: peg(text).total,
    "pile": lambda text: sum(card.value for card in cards(text)),
    "tens": sum(card.value == 10 for card in DECK),
    "target": STANDARD.targets[0],
    "dealer_pars": DEALER_PARS,
    "pone_pars": PONE_PARS,
    "points": _points,
    "crib": _crib,
    "nth_crib": _nth_crib,
    "keep": _keep,
    "ev": _ev,
    "street": _street,
    "choices": _choices,
    "lead_at": _lead_at,
    "net_gap": _net_gap,
    "game_points": _game_points,
    "pair_odds": _pair_odds,
    "dealer_wins": _dealer_wins,
    "comb": comb,
    "RANKS": RANK_LETTERS,
}


def figure_for(formula, written):
    """The formula's value, in the form and to the places in which the Guide wrote it."""
    value = eval(formula, dict(_NAMES))  # the Guide's own text
    if isinstance(value, str):
        return value
    if isinstance(value, tuple):
        return ", ".join(map(str, value))
    places = len(written.rstrip("%").partition(".")[2])
    return f"{value:.{places}%}" if written.endswith("%") else f"{value:,.{places}f}".replace("-", "−")
