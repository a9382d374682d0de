"""What feeds the terminal: a game in this process, or a table on a server."""
