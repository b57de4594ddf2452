import numpy as np

from pyport.matlab import rand, randn, rng


def target(x):
    left = 0.3 * np.exp(-((x + 1.5) ** 2) / 0.5)
    right = 0.45 * np.exp(-((x - 1) ** 2) / 0.8)
    return left + right


rng(21)
n_want, M, s = 30, 4.5, 2
samples = np.zeros(n_want)
n_acc = 0
tries = 0
while n_acc < n_want and tries < 400:
    tries += 1
    c = s * randn()
    q = np.exp(-(c**2) / (2 * s**2)) / (s * np.sqrt(2 * np.pi))
    ratio = target(c) / (M * q)
    if rand() < ratio:
        samples[n_acc] = c
        n_acc += 1
acc_rate = n_acc / tries
rej_var = samples.var(ddof=1)

# Importance sampling
n_is = 40
xs = s * randn(1, n_is).ravel()
proposal = np.exp(-(xs**2) / (2 * s**2))
w = target(xs) / proposal
wn = w / w.sum()
ess = 1 / np.sum(wn**2)
is_mean = wn @ xs

# Systematic resampling
edges = np.cumsum(wn)
u = (rand() + np.arange(n_is)) / n_is
picks = np.searchsorted(edges, u)
resampled = xs[picks]
