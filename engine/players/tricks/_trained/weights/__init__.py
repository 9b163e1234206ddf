"""Written by `python -m scripts.train_tricks`."""
