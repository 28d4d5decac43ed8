"""All that there is to read, and the ways to learn."""

from collections.abc import Callable
from functools import partial

from game.shell.app import App
from game.shell.scene import Scene
from scenes.guide.scene import GuideScene
from scenes.learn.guided_hand import start_guided_hand
from scenes.main import router
from scenes.reference.about import about
from scenes.reference.tables import TablesScene
from scenes.reference.theory import TheoryScene
from scenes.shared.shelf import Shelf, ShelfItem


def reference_shelf(app: App) -> Shelf:
    def opens(scene: Callable[[App], Scene]) -> router.Action:
        return lambda: app.stack.push(scene(app))

    glossary = partial(GuideScene, anchor="glossary")
    entries = (
        ("Welcome", "Cribbage in four short steps.", "welcome", partial(router.welcome, app)),
        ("How to play", "The rules, shown with real cards.", "how-to-play", partial(router.how_to_play, app)),
        (
            "Guided hand",
            "Play a first hand, with a tutor beside you.",
            "guided-hand",
            partial(start_guided_hand, app),
        ),
        ("Guide", "Rules, screens, strategy and sources. It also prints.", "guide", opens(GuideScene)),
        ("Glossary", "From balk to his nobs.", "glossary", opens(glossary)),
        ("Theory", "Par holes, and the chance to win from any score.", "theory", opens(TheoryScene)),
        ("Tables", "What scores, and what each throw is worth.", "tables", opens(TablesScene)),
        ("About", "Credits, and where your data is kept.", "about", opens(about)),
    )
    return Shelf(app, "Reference", [ShelfItem(*entry) for entry in entries])
