import numpy as np


def ridge_fit(features, target, lam):
    mu = features.mean(axis=0)
    centered = features - mu
    gram = centered.T @ centered + lam * np.eye(features.shape[1])
    rhs = centered.T @ (target - target.mean())
    coef = np.linalg.solve(gram, rhs)
    intercept = target.mean() - mu @ coef
    return {"coef": coef, "icpt": intercept}
