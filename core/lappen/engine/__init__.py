"""The machinery of a match: the table, the legal moves, rounds and what each seat knows."""
