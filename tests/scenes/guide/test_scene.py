"""Reading the Guide."""

import random

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import FRect, Surface, Vector2
from pypdf import PdfReader

from engine.errors import CribbageError
from game.features.guide.blocks import Heading, plain, texts_of
from game.features.guide.source import guide
from game.settings import accessibility, sizes
from game.ui import theme
from game.ui.draw.canvas import Canvas
from game.ui.widgets.page_scroll import PageScroll
from scenes.guide.popover import TermPopover
from scenes.guide.scene import GuideScene
from scenes.guide.typesetting import TargetKind, Typesetter
from scenes.menu.main_menu import MainMenu
from scenes.shared.file_sheets import FileWrittenSheet


def read(me, anchor=""):
    me.app.stack.push(GuideScene(me.app, anchor))
    me.step()
    me.app.draw()
    return me.app.stack.top


def place(scene):
    return scene.page.top, round(scene.page.scroll.offset, 1)


def headings_in_sight(scene):
    blocks = (scene.document.blocks[index] for index, _ in scene.page.in_sight())
    return [block.anchor for block in blocks if isinstance(block, Heading)]


def click(me, view, does, anchor):
    me.app.now += 1
    target = next(it.target for it in view.targets() if it.target[:2] == (does, anchor))
    me.click_at(target.boxes[0].center)
    me.app.draw()


def post(me, kind, at, seconds=0.02):
    pygame.event.post(pygame.Event(kind, pos=tuple(at), button=pygame.BUTTON_LEFT, touch=me.by_touch))
    me.step(seconds)


def drag(me, start, by, rest=0.0):
    post(me, pygame.MOUSEBUTTONDOWN, start)
    for share in (0.25, 0.5, 0.75, 1):
        post(me, pygame.MOUSEMOTION, Vector2(start) + Vector2(0, by * share))
    me.step(rest)
    post(me, pygame.MOUSEBUTTONUP, Vector2(start) + Vector2(0, by))


def test_every_anchor_opens_at_its_heading(me):
    for anchor in guide().anchors:
        me.app.stack.go_home(GuideScene(me.app, anchor))
        me.app.stack.top.ensure_arranged()
        assert anchor in headings_in_sight(me.app.stack.top)
    with pytest.raises(CribbageError, match="no section named 'nowhere'"):
        GuideScene(me.app, "nowhere")


def test_only_what_is_in_sight_is_set(me, monkeypatch):
    laid, lay = [], Typesetter.lay
    monkeypatch.setattr(Typesetter, "lay", lambda setter, block: laid.append(block) or lay(setter, block))
    read(me, "strategy")
    assert 10 < len(laid) < len(guide().blocks) / 8


def test_the_wheel_glides_and_the_keys_reach_both_ends(me):
    scene = read(me)
    pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=-1))
    me.step()
    places = set()
    while scene.animating:
        me.step(1 / 60)
        places.add(place(scene))
    assert len(places) > 8
    for key in ("pagedown", "space", "down"):
        before = place(scene)
        me.key(key)
        me.wait(1)
        assert place(scene) > before and not scene.animating
    me.key("end")
    assert headings_in_sight(scene)[-1] == "sources-ours"
    me.key("home")
    me.key("pageup")
    me.wait(0.2)
    assert place(scene) == (0, 0) and not scene.animating


@pytest.mark.parametrize("by_touch", [False, True])
def test_a_drag_moves_the_page_and_presses_nothing(launch, by_touch):
    me = launch(by_touch=by_touch)
    scene = read(me)
    link = next(it.target for it in scene.page.targets() if it.target.does is TargetKind.LINK)
    drag(me, link.boxes[0].center, -40, rest=0.3)
    assert place(scene) == (0, 40) and not scene.animating
    drag(me, (700, 600), -200)
    let_go = place(scene)
    me.wait(3)
    assert place(scene) > let_go and not scene.animating


def test_the_bar_runs_from_end_to_end(me):
    scene = read(me)
    bar = scene.page.scroll_input.bar
    drag(me, bar.thumb.center, bar.gutter.h)
    assert headings_in_sight(scene)[-1] == "sources-ours"
    drag(me, scene.page.scroll_input.bar.thumb.center, -bar.gutter.h)
    assert place(scene) == (0, 0)
    me.click_at(bar.gutter.center)
    assert scene.page.scroll_input.bar.thumb.centery == pytest.approx(bar.gutter.centery, abs=1)


def test_links_and_contents_lead_on_and_return_leads_back(me):
    scene = read(me)
    click(me, scene.page, TargetKind.LINK, "winning")
    assert headings_in_sight(scene)[0] == scene.contents.lit == "winning"
    click(me, scene.contents, TargetKind.LINK, "strategy")
    click(me, scene.contents, TargetKind.LINK, "traps")
    assert headings_in_sight(scene)[0] == "traps"
    for _ in range(3):
        me.press("Return")
    assert place(scene) == (0, 0) and not me.find("Return")


def test_the_keyboard_alone_follows_links_and_the_contents(me):
    scene = read(me)
    for key in ("right", "right", "enter"):
        me.key(key)
    assert headings_in_sight(scene)[0] == "winning"
    me.app.draw()
    for key in ("tab", "down", "enter"):
        me.key(key)
    assert headings_in_sight(scene)[0] == "variants"


def test_folding_hides_a_section_until_a_link_or_a_search_needs_it(me):
    scene = read(me, "show")
    click(me, scene.page, TargetKind.FOLD, "show")
    assert headings_in_sight(scene)[:2] == ["show", "winning"]
    me.press("Fold")
    assert "Each player now counts" in me.words()
    me.press("Fold")
    assert headings_in_sight(scene)[:3] == ["show", "winning", "variants"]
    me.key("f")
    me.type("count in that order")
    assert "Count in that order" in me.words()


def test_a_search_marks_counts_and_goes_round(me):
    scene = read(me)
    me.key("f")
    me.type("STINK HOLE")
    assert "1 of 1" in me.words() and "term-stink-hole" in headings_in_sight(scene)
    surface = me.app.canvas.surface.subsurface(me.app.canvas.px_rect(scene.page.window))
    assert pygame.mask.from_threshold(surface, theme.BRASS, (1, 1, 1)).count() > 500
    me.key("esc")
    me.key("f")
    me.type("muggins")
    seen = []
    for _ in scene.matches:
        seen.append(scene.page.current)
        assert scene.page.current.block in dict(scene.page.in_sight())
        me.key("enter")
    assert sorted(seen) == scene.matches and scene.page.current == seen[0] and len(seen) > 5
    me.press("Previous")
    assert scene.page.current == seen[-1]
    me.key("esc")
    assert not scene.matches
    me.key("esc")
    me.sees(MainMenu)


@pytest.mark.parametrize(("typed", "says"), [("<b>(zz*", "Not found"), ("W" * 70, "stops at 60")])
def test_a_search_that_finds_nothing_says_why(me, typed, says):
    scene = read(me, "play")
    before = place(scene)
    me.press("Search")
    me.type(typed)
    me.key("enter")
    assert says in me.words() and place(scene) == before


def test_a_term_in_the_guide_opens_and_leads_to_its_entry(me):
    scene = read(me, "show")
    click(me, scene.page, TargetKind.TERM, "term-pone")
    assert me.sees(TermPopover).spot.term.title == "Pone"
    me.key("enter")
    assert me.app.stack.top is scene and headings_in_sight(scene)[0] == "term-pone"


def test_the_place_survives_a_resize_and_a_new_text_size(me):
    scene = read(me, "position")
    me.app.display.window.size = 1920, 1080
    me.app.settings[sizes.SIZE[sizes.Element.TEXT]] = 160
    me.step()
    assert headings_in_sight(scene)[0] == "position"


@pytest.mark.parametrize(("size", "scale"), [((960, 600), 200), ((960, 600), 60), ((3840, 2160), 100)])
def test_nothing_is_clipped_overlapped_or_lost_at_any_zoom(me, size, scale):
    me.app.display.window.size = size
    me.app.settings[sizes.MANUAL_SCALE], me.app.settings[sizes.SCALE] = True, scale
    scene = read(me)
    page, canvas = scene.page, me.app.canvas
    for index, block in enumerate(guide().blocks):
        laid = page.laid(index)
        room = FRect(-0.5, -0.5, page.window.w + 1, laid.height + 1)
        boxes = [
            FRect(
                run.at.x,
                run.at.y - run.style.size / 2,
                canvas.text_width(run.text, run.style),
                run.style.size,
            )
            for run in laid.runs
            if run.text.strip()
        ]
        boxes += [
            FRect(centre - (wide / 2, wide * 0.7), (wide, wide * 1.4)) for _, centre, wide in laid.cards
        ]
        assert all(map(room.contains, boxes)), block
        assert all(len(box.inflate(-0.2, -0.2).collidelistall(boxes)) == 1 for box in boxes), block
        for cell, text in enumerate(texts_of(block)):
            drawn = "".join(run.text for run in laid.runs if run.cell == cell)
            assert drawn.replace(" ", "") == plain(text).replace(" ", "")


def test_a_word_wider_than_the_page_is_broken(me):
    setter = Typesetter(Canvas(Surface((1280, 720))), 200, 1)
    runs = setter.lay(Heading(2, "A " + "W" * 30, "w")).runs
    assert "".join(run.text for run in runs) == "A" + "W" * 30 and max(run.width for run in runs) <= 200


@given(st.lists(st.integers(10, 400), min_size=1, max_size=30), st.lists(st.integers(-900, 900), max_size=12))
def test_a_scroll_is_where_plain_sums_put_it(heights, moves):
    scroll, at = PageScroll(heights.__getitem__), 0
    scroll.fill([50] * len(heights), 300)
    for move in moves:
        before = scroll.share
        scroll.move(move)
        at = max(0, min(at + move, sum(heights) - 300))
        assert sum(heights[: scroll.slot]) + scroll.offset == at
        assert (scroll.share - before) * move >= 0


def test_print_writes_it_all_whatever_is_folded_or_searched(me):
    scene = read(me)
    me.press("Fold")
    me.press("Search")
    me.type("skunk")
    me.press("Print")
    me.key("enter")
    me.until(lambda: isinstance(me.app.stack.top, FileWrittenSheet))
    assert "The count exactly 31" in "".join(
        page.extract_text() for page in PdfReader(me.app.stack.top.path).pages[:5]
    )
    me.press("Done")
    assert me.app.stack.top is scene and scene.page.folded and scene.matches


def test_random_input_never_breaks_it(me):
    scene, chance = read(me), random.Random(1)
    keys = [*"fanbr", "enter", "esc", "tab", "left", "right", "up", "down", "pagedown", "end", "f4", "space"]
    for _ in range(250):
        roll = chance.random()
        if scene not in me.app.stack.scenes:
            me.app.stack.go_home(scene)
        elif roll < 0.02:
            me.app.display.window.size = chance.choice(((960, 600), (1280, 720), (1000, 1100)))
        elif roll < 0.12:
            me.type(chance.choice(("th", "e", "♥", "\u200b", "zzz", " ")))
        elif roll < 0.4:
            me.click_at((chance.uniform(0, 1280), chance.uniform(60, 720)))
        else:
            me.key(chance.choice(keys), chance.choice((0, 0, pygame.KMOD_SHIFT)))
        me.step(0.3)
        me.app.draw()
        sighted = dict(scene.page.in_sight())
        assert sighted and set(sighted) <= set(scene.document.unfolded(scene.page.folded))


@pytest.mark.parametrize("still", [False, True])
def test_the_guide_glides_unless_motion_is_reduced(me, still):
    me.app.settings[accessibility.REDUCED_MOTION] = still
    me.app.routes.guide()
    scroll = me.sees(GuideScene).page.scroll
    me.key("pagedown")
    me.step(0.016)
    assert (scroll.slot, scroll.offset) > (0, 0) and scroll.moving is not still
