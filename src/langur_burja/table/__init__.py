"""A table: seats, commands, events, deadlines, dice seals and views, for either game.

Pure: the time, the dice and the bots' choices come in as arguments.
"""
