"""The networks by which hard bids in Cruce and Touti, and stays in Toruro."""
