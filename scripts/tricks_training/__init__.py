"""Training the networks of Cruce and Touti by self-play. Needs NumPy."""
