"""Moves for bots and absent players, thought out in other processes."""
