"""The kind of failure that needs no traceback."""


class UserError(Exception):
    """Whoever runs the program can mend this, and the message says how in one line."""
