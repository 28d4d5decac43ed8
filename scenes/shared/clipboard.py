"""The system clipboard, which a machine may not have."""

import pygame


def is_paste(event: pygame.Event) -> bool:
    held = getattr(event, "mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    return event.type == pygame.KEYDOWN and event.key == pygame.K_v and bool(held)


def pasted() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def copy(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True
