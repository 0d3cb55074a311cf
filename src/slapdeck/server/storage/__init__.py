"""Keeping tables and games in SQLite."""
