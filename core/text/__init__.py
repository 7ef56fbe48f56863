"""Uzbek text: from a string in any script and state of repair to its words."""
