import numpy as np
from ridge import ridge_fit

from pyport.matlab import rand, randn, randperm, rng

rng(2)
n, p, n_folds = 30, 4, 3
raw = randn(n, p) * np.array([1, 2, 0.5, 3]) + 1
y = raw @ np.array([1, -0.5, 0, 0.3]) + 0.7 * randn(n, 1).ravel()
missing = rand(n, p) < 0.08
raw[missing] = np.nan

X = raw.copy()
for j in range(p):
    col = X[:, j].copy()
    fill = np.nanmean(col)
    col[np.isnan(col)] = fill
    X[:, j] = col
Z = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)
top = np.nanmax(raw, axis=0)

lambdas = np.logspace(-1, 2, 4)
fold = randperm(n) % n_folds + 1
cv_err = np.zeros((len(lambdas), n_folds))
for a, lam in enumerate(lambdas):
    for f in range(n_folds):
        test = fold == f + 1
        model = ridge_fit(Z[~test], y[~test], lam)
        pred = Z[test] @ model["coef"] + model["icpt"]
        resid = y[test] - pred
        cv_err[a, f] = np.mean(resid**2)

score = cv_err.mean(axis=1)
best = int(np.argmin(score))
best_score = score[best]
final = ridge_fit(Z, y, lambdas[best])
