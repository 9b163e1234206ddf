"""The networks. Hard plays with the private ones, which are trained from the four-seat ones."""
