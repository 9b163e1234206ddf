"""A process that does the coach's sums. A question is a function and its arguments."""

import os
from operator import call

from bot.thinking.worker import serve

if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(5)  # on top of every worker's, so that the computer players go first
    serve(call)
