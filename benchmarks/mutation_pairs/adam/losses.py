import numpy as np


def log_loss(w, X, y, lam):
    """Regularised cross-entropy and its gradient."""
    logits = X @ w
    prob = 1.0 / (1.0 + np.exp(-logits))
    penalty = lam / 2 * (w @ w)
    value = -np.mean(y * np.log(prob) + (1 - y) * np.log(1 - prob)) + penalty
    grad = X.T @ (prob - y) / len(y) + lam * w
    return value, grad
