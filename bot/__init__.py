"""The Telegram bot. `app` wires it: transport → store → features → workers → replies."""
