"""Tables in play: who may do what, and what each caller is told. It knows no HTTP library."""
