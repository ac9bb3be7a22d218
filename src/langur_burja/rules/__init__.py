"""The rules of both games. Pure: no clock, no I/O, and no randomness of their own."""
