"""How much a player trained against one frozen computer takes from it."""
