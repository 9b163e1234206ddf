"""The drawings of the Hungarian pack."""
