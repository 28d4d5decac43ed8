"""Which aids are on: an activity's own switch, else the shared default, else the player's level."""

from engine.players.levels import Level
from game.settings import training
from game.settings.setting import Preferences
from game.settings.training import AUTO, ON, Activity, Aid

_GIVES_THE_ANSWER = (Aid.GUIDANCE, Aid.INTERACTIVE)


def on_now(settings: Preferences, activity: Activity, seats: int = 2) -> str:
    """The aids that will speak, in words. Par holes are for two seats, so a larger table has no street."""
    on = [
        "Skunk warnings" if aid is Aid.STREET and seats > 2 else setting.label
        for aid, setting in training.AID_OVERRIDE[activity].items()
        if is_on(settings, activity, aid)
    ]
    caveat = " Offense and Defense are for two players." if seats > 2 else ""
    return f"On now: {', '.join(on) or 'no coaching'}.{caveat}"


def is_on(settings: Preferences, activity: Activity, aid: Aid) -> bool:
    if aid not in training.AID_OVERRIDE.get(activity, ()):
        return False
    for setting in (training.AID_OVERRIDE[activity][aid], training.AID_DEFAULT[aid]):
        if settings[setting] != AUTO:
            return settings[setting] == ON
    level = settings[training.OWN_LEVEL[activity]]
    if aid in _GIVES_THE_ANSWER:
        return level is Level.BEGINNER
    # An expert is left alone in a game, but comes to a drill for the coach.
    return activity is not Activity.GAME or level is not Level.EXPERT
