import numpy as np

TRADING_DAYS = 252


def risk_stats(values):
    returns = np.diff(values, axis=0) / values[:-1]
    volatility = returns.std(axis=0, ddof=1)
    ratio = np.sqrt(TRADING_DAYS) * returns.mean(axis=0) / volatility
    running_peak = np.maximum.accumulate(values, axis=0)
    drawdown = 1 - values / running_peak
    return ratio, drawdown.max(axis=0)
