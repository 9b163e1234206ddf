"""How tall the private panels are on a phone."""
