"""All that the review screen shows of one game, gathered on the worker."""

from dataclasses import dataclass

from engine.review.findings import Review
from engine.review.steps import Steps, part
from game.features.review.audit import Audit, audit_steps
from game.features.review.summing_up import digest_steps
from game.session.session import Session
from game.store.game_stats import Digest


@dataclass(frozen=True)
class Report:
    review: Review
    audit: Audit
    digest: Digest | None  # only for a game that counts in the statistics


def report_steps(session: Session) -> Steps[Report]:
    from engine.review.game_review import review_steps

    review = yield from part(review_steps(session.record), 0.0, 0.9)
    audit = yield from part(audit_steps(session, review), 0.9, 0.95)
    digest = None
    if session.is_kept and session.finished:
        digest = yield from part(digest_steps(session, review.grades), 0.95, 1.0)
    return Report(review, audit, digest)
