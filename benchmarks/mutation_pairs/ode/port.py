import numpy as np
from integrator import rk4_step
from scipy.integrate import trapezoid

from pyport.matlab import rand, rng


def main():
    rng(8)
    par = dict(a=1.1, b=0.4, c=0.4, d=0.1)
    y = np.array([10.0, 5.0]) + rand(2, 1).ravel()
    t, t_end, h, tol = 0.0, 8.0, 0.9, 1e-3
    times = [t]
    path = [y.copy()]
    rejected = 0

    for it in range(80):
        h = min(h, t_end - t)
        big = rk4_step(y, h, par)
        half = rk4_step(y, h / 2, par)
        small = rk4_step(half, h / 2, par)
        err = np.max(np.abs(big - small))
        if err <= tol:
            t += h
            y = small + (small - big) / 15
            times.append(t)
            path.append(y.copy())
        else:
            rejected += 1
        if t >= t_end - 1e-9:
            break
        factor = 0.9 * (tol / err) ** 0.2
        h *= min(2, max(0.3, factor))

    times = np.array(times)
    path = np.array(path)
    peak = path.max(axis=0)
    mean_prey = trapezoid(path[:, 0], times) / t_end


if __name__ == "__main__":
    main()
