"""The coach: what each move is worth and why, from one seat's view and from nothing else."""

from engine.coach._evaluating import evaluate, hint
from engine.coach.verdicts import Evaluation, Hint, Reason, Why, Worth

__all__ = ["Evaluation", "Hint", "Reason", "Why", "Worth", "evaluate", "hint"]
