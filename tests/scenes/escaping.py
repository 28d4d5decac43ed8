"""Checks that Escape twice covers whatever is on the screen, and leaves it as it was."""

from game.settings.intermission import COVER, CoverName


def moment(me):
    app, top = me.app, me.app.stack.top
    return (
        [*app.stack.scenes], app.now, app.settings.revision, me.sizing_window.shown, top.controls.focus,
        [field.text for field in top.fields],
    )  # fmt: skip


def check_escape_twice(me):
    me.app.settings[COVER] = CoverName.CURTAIN  # the quickest to draw
    me.step()
    before, picture = moment(me), me.pixels()
    me.strike("esc")
    if me.intermission.foreseen:
        assert me.pixels() != picture
    me.step(0.39)
    me.key("esc")
    assert me.covered
    me.strike("esc")
    me.strike("esc")
    assert not me.covered
    assert moment(me) == before
    same = me.pixels() == picture
    assert same or me.app.stack.top.editing, "only a blinking caret may differ"
    me.wait_out_keys()
