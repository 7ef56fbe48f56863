"""From a text to its `Report`."""
