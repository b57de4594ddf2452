import numpy as np

from pyport.matlab import rand, randi


def choose_arm(values, epsilon):
    """Return a 0-based arm index."""
    if rand() < epsilon:
        return randi(len(values)) - 1
    return int(np.argmax(values))
