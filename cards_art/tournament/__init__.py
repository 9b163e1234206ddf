"""A tournament's pictures: its bracket, its table and its podium."""
