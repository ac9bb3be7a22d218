"""How to bet: for the player who has a goal or an edge, and for the House that faces a crowd."""
