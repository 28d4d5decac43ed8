"""A screen of tiles."""

from scenes.shared.emblems import EMBLEMS
from scenes.shared.shelf import Shelf, ShelfItem
from tests.scenes.survey import layout_faults


def test_a_ninth_tile_still_fits_its_shelf(me):
    me.app.stack.push(
        shelf := Shelf(
            me.app, "Drills", [ShelfItem(f"No. {n}", "Words.", next(iter(EMBLEMS)), print) for n in range(9)]
        )
    )
    assert not layout_faults(me.app, shelf)
    assert all(me.app.canvas.area.contains(widget.rect) for widget in shelf.controls.widgets)
