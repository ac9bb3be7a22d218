"""How Master and the coach choose a stake."""
