import numpy as np
from risk import risk_stats

from pyport.matlab import randn, rng


def main():
    rng(30)
    n_days, n_paths = 40, 4
    mkt = {
        "mu": np.array([0.08, 0.03]) / 252,
        "vol": np.array([0.45, 0.15]) / np.sqrt(252),
        "rho": -0.3,
    }
    corr = np.array([[1, mkt["rho"]], [mkt["rho"], 1]])
    U = np.linalg.cholesky(corr).T
    goal = np.array([0.6, 0.4])
    fee = 0.002
    wealth = np.zeros((n_days, n_paths))
    trades = 0

    for p in range(n_paths):
        shocks = randn(n_days, 2) @ U
        log_mean = mkt["mu"] - mkt["vol"] ** 2 / 2
        growth = np.exp(log_mean + shocks * mkt["vol"])
        holding = 1000 * goal
        for d in range(n_days):
            holding *= growth[d]
            value = holding.sum()
            drift = holding[0] / value - goal[0]
            if abs(drift) > 0.02:
                turnover = np.abs(holding - value * goal).sum()
                value -= fee * turnover
                holding = value * goal
                trades += 1
            wealth[d, p] = value

    sharpe, max_dd = risk_stats(wealth)
    sorted_ = np.sort(wealth[-1])[::-1]
    shortfall = 1000 - sorted_[-2:].mean()


if __name__ == "__main__":
    main()
