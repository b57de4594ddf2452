import numpy as np


def rhs(state, params):
    prey, predator = state
    d_prey = params["a"] * prey - params["b"] * prey * predator
    d_predator = params["d"] * prey * predator - params["c"] * predator
    return np.array([d_prey, d_predator])


def rk4_step(state, h, params):
    k1 = rhs(state, params)
    k2 = rhs(state + h / 2 * k1, params)
    k3 = rhs(state + h / 2 * k2, params)
    k4 = rhs(state + h * k3, params)
    return state + h / 6 * (k1 + 2 * k2 + 2 * k3 + k4)
