"""Words for the score: offense or defense by par, what Master’s table makes of it, and the skunk lines."""

from collections.abc import Callable
from dataclasses import replace

from engine.coach.par import Stance, Street, skunk_race
from engine.view import View
from game.base.text import plural, signed
from game.features.coach.naming import side_needs
from game.features.coach.notes import Basis, Note

_TRADE = 2  # a pair or a fifteen for each side
_LEVEL = 0.001  # a smaller change in the chance would not show in print


def street_note(street: Street) -> Note:
    def stands(margin: int, par: int) -> str:
        place = f"{abs(margin)} {'past' if margin > 0 else 'short of'}" if margin else "on"
        return f"{place} par ({signed(par, 0).removeprefix('+')})"

    level = abs(street.my_margin) == abs(street.their_margin)
    if street.stance is Stance.OFFENSE:
        why = "With no crib to come, press" if level else "You are nearer, so a point means more to you"
        gist, primer = "Offense: trade points", "Take pairs and fifteens even if they give some back."
    else:
        why = (
            "With the crib to come, hold back" if level else "They are nearer, so a point means more to them"
        )
        gist, primer = "Defense: give nothing away", "Choose the card that is hardest to score on."
    mine, theirs = stands(street.my_margin, street.my_par), stands(street.their_margin, street.their_par)
    text = f"As this deal began you were {mine}, and they were {theirs}. {why}."
    return Note("street", Basis.RULE, gist, text, primer)


def skunk_note(view: View) -> Note | None:
    """When the game is all but decided and a skunk line is not."""
    race = skunk_race(view)
    if race is None:
        return None
    holes = plural(race.holes_short, "hole")
    if race.mine:
        text = (
            f"{side_needs(view, race.rival)} only {view.needs(race.rival)}. Take chances to save the skunk."
        )
        return Note("skunk", Basis.RULE, f"Play for the line: {holes} to {race.line}", text)
    text = f"You need only {view.needs(view.seat)}. Safe cards now matter more than points."
    variant, who = view.rules.variant, "they are"
    if variant.seats > 2:
        alone = variant.partner_of(race.rival) is None
        who = "the captain is" if variant.has_captain else "your nearest rival is"
        who = who if alone else "your opponents are"
    return Note("skunk", Basis.RULE, f"A skunk is on: {who} {holes} short of {race.line}", text)


def chance_words(chance: float) -> str:
    """A game that is still going is never called certain."""
    return "over 99.9%" if chance > 0.999 else "under 0.1%" if chance < 0.001 else f"{chance:.1%}"


def weigh_trade(street: Street, target: int, chance_at: Callable[[int, int], float]) -> Note:
    """Puts the rule of thumb to Master's table."""
    mine, theirs = street.scores
    if max(mine, theirs) + _TRADE >= target:
        text = "One pair or fifteen can end this game, so who pegs first matters more than par."
        return Note("trade", Basis.RULE, "Too late to trade", text)
    before, after = chance_at(mine, theirs), chance_at(mine + _TRADE, theirs + _TRADE)
    trade = f"Trading {_TRADE} holes for {_TRADE}"
    if abs(after - before) < _LEVEL:
        text = f"{trade} would change next to nothing."
        return Note("trade", Basis.ESTIMATE, "Master’s table has no preference", text)
    stance = Stance.OFFENSE if after > before else Stance.DEFENSE
    text = f"{trade} would {'raise' if after > before else 'lower'} your chance to {chance_words(after)}."
    verdict = "agrees" if stance is street.stance else f"differs: it favours {stance.lower()}"
    return Note("trade", Basis.ESTIMATE, f"Master’s table {verdict}", text)


def both_views(view: View, street: Street) -> tuple[Note, Note]:
    """The table's tag, and Master's view of it. Call it only once a study has loaded the engine."""
    from engine.players.master import win_chance

    def chance_at(mine: int, theirs: int) -> float:
        return win_chance(view.rules, (mine, theirs), 0 if view.owns_crib else 1)

    rule, masters = street_note(street), weigh_trade(street, view.rules.variant.targets[0], chance_at)
    if masters.basis is Basis.ESTIMATE:
        text = f"Before any card was dealt, your chance to win was {chance_words(chance_at(*street.scores))}."
        masters = replace(masters, text=f"{text} {masters.text}")
    return replace(rule, gist=f"The par holes say {rule.gist}"), masters
