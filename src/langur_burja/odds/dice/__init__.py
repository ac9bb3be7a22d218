"""Dice that may not be fair: loading them, and testing real ones by their throws."""
