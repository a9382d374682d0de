"""Keeps tables in SQLite or PostgreSQL. It knows rows, and no rules."""
