"""The `sinf` command: one module for each subcommand, or for a few that belong together."""

REFUSED, WRONG_USAGE = 1, 2  # exit statuses
