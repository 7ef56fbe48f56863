"""Pictures and spreadsheets. The caller supplies the words on them, in its own language."""
