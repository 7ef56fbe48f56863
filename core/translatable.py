"""Marking a message that is defined in one place and translated in another."""


def N_(message: str) -> str:
    return message
