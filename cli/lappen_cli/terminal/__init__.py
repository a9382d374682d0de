"""The terminal table. It knows no game, and draws from views, captions and events alone."""
