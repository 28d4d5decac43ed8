"""Named moments, each reached from the main menu by real play with a fixed deal."""

from scenes.harness.stages import (
    board,
    challenge,
    cover,
    drill,
    guide,
    kiosk,
    learning,
    log,
    reference,
    review,
    settings,
    table,
)
from scenes.harness.stages.steps import Stage

STAGES: dict[str, Stage] = {
    **learning.STAGES,
    **table.STAGES,
    **review.STAGES,
    **drill.STAGES,
    **challenge.STAGES,
    **settings.STAGES,
    **board.STAGES,
    **log.STAGES,
    **guide.STAGES,
    **reference.STAGES,
    **kiosk.STAGES,
    **cover.STAGES,
}
