"""The bots that every game has. Each is a plugin with its own entry point."""
