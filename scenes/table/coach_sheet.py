"""The Coach sheet: all that is known of the decision on the table, whichever aids are on."""

from dataclasses import replace

from engine.cards import RANK_NAMES
from engine.coach.findings import PlayStudy, ThrowStudy
from game.features.coach import board, plans, plays, throws
from game.features.coach.naming import crib_heading, opening, throw_label, throw_phrase
from game.shell.app import App
from game.ui.pages.bar_charts import ChanceChart
from game.ui.pages.blocks import Block, BlockStack, FigureTable, eyebrow
from game.ui.widgets.widget import Widget
from scenes.coach.choices import keep_chart, play_choices, replies, throw_choices, throw_figures
from scenes.coach.pictures import in_sight
from scenes.coach.sheet import LessonSheet, LessonTab
from scenes.table.advice import TableAdvice

_THROWS_PICTURED = 7
_THROWS_A_PAGE = 18
_LIKELIEST = 5


class CoachSheet(LessonSheet):
    shrinks = True

    def __init__(self, app: App, advice: TableAdvice) -> None:
        super().__init__(app)
        assert advice.current
        self._advice, self._decision = advice, advice.current

    def answer(self) -> str:
        if throw := self._decision.throw_study:
            return opening(throw_phrase(throw.rows[0]))
        play = self._decision.play_study
        return f"Play the {play.advice.options[0].card.label}" if play else "The coach is thinking…"

    def tabs(self) -> list[LessonTab]:
        throw, play = self._decision.throw_study, self._decision.play_study
        if throw:
            cards = throw_choices(throw, _THROWS_PICTURED)
            pages = self._on_a_throw(throw)
        elif play:
            cards = [in_sight(play.view), *play_choices(play, 48)]
            pages = self._on_a_play(play)
        else:
            return [LessonTab("Why", (), ())]
        return [LessonTab(name, cards, blocks) for name, blocks in pages.items() if blocks]

    def footer(self) -> list[Widget]:
        done = self.footer_button("Done", self.close, ("esc", "enter", "g"))
        # A game reaches the Guide by its menu, and the kiosk's guests are not to reach it at all.
        return [done] if self._advice.in_a_game else [done, self.guide_button(self.body.x)]

    def _on_the_score(self) -> list[Block]:
        view, street = self._decision.view, self._advice.street_of(self._decision)
        notes = (*(board.both_views(view, street) if street else ()), board.skunk_note(view))
        spelled_out = self._advice.spelled_out(*filter(None, notes))
        return [eyebrow("The score"), *spelled_out] if spelled_out else []

    def _on_a_throw(self, study: ThrowStudy) -> dict[str, list[Block]]:
        top = study.rows[0]
        verdict = throws.judge_throw(study, top.option.toss, top.starter)
        best, *rest = throws.guidance(study)
        notes = dict.fromkeys((best, *verdict.notes, *rest))
        rows = [(f"{row.option.rank}.  {throw_label(row)}", *throw_figures(row)) for row in study.rows]
        headings = ("Throw", "Hand", crib_heading(study.view), "Total", "Net", "Chance")
        pages = range(0, len(rows), _THROWS_A_PAGE)
        chart = [keep_chart(study, 100)] if len(top.detail.ways) > 1 else []
        return {
            "Why": [*self._advice.spelled_out(*notes), *self._on_the_score(), *chart],
            "Every throw": [FigureTable(rows[n : n + _THROWS_A_PAGE], headings, 68) for n in pages],
        }

    def _on_a_play(self, study: PlayStudy) -> dict[str, list[Block]]:
        spelled_out, top = self._advice.spelled_out, study.advice.options[0]
        best, *rest = plays.guidance(study)
        why = replace(best, gist=f"Why the {top.card.label}")
        plan = (*plays.trap_guidance(study), plans.potential(study.plan)) if study.plan else ()
        reasons = [*spelled_out(why, *rest, *plays.tips(study)), *self._on_the_score()]
        theirs = [*spelled_out(plays.holdings(study)), *_holdings(study)]
        return {
            "Why": [*reasons, *replies(study, top.card)],
            "Their cards": [*theirs, *spelled_out(plays.reads_note(study.view))],
            "The plan": spelled_out(*plays.lead_guidance(study), *plan),
        }


def _holdings(study: PlayStudy) -> list[Block]:
    held = sorted(zip(RANK_NAMES, study.advice.holdings.holds, strict=True), key=lambda entry: -entry[1])
    chances = [(name.capitalize(), chance) for name, chance in held[:_LIKELIEST] if chance >= 0.005]
    return [BlockStack([eyebrow("Chance of holding at least one"), ChanceChart(chances)])] if chances else []
