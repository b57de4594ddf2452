import numpy as np
from losses import log_loss

from pyport.matlab import rand, randn, randperm, rng


def main():
    rng(5)
    n, d, batch = 48, 3, 12
    X = randn(n, d)
    w_true = np.array([1.5, -2.0, 0.5])
    y = (rand(n, 1).ravel() < 1 / (1 + np.exp(-X @ w_true))).astype(float)
    opt = {"lr": 0.15, "b1": 0.9, "b2": 0.99, "lambda": 0.02}

    w = np.zeros(d)
    m = np.zeros(d)
    v = np.zeros(d)
    step = 0
    best_loss, best_w = np.inf, w.copy()
    history = []

    for epoch in range(12):
        order = randperm(n) - 1
        for b in range(n // batch):
            rows = order[b * batch : (b + 1) * batch]
            _, g = log_loss(w, X[rows], y[rows], opt["lambda"])
            step += 1
            m = opt["b1"] * m + (1 - opt["b1"]) * g
            v = opt["b2"] * v + (1 - opt["b2"]) * g**2
            m_hat = m / (1 - opt["b1"] ** step)
            v_hat = v / (1 - opt["b2"] ** step)
            w -= opt["lr"] * m_hat / (np.sqrt(v_hat) + 1e-8)

        loss, _ = log_loss(w, X, y, opt["lambda"])
        history.append(loss)
        if loss < best_loss:
            best_loss = loss
            best_w = w.copy()
        if (epoch + 1) % 4 == 0:
            opt["lr"] *= 0.7

    accuracy = np.mean((X @ best_w > 0) == y)
    print(f"accuracy {accuracy:.3f}")


if __name__ == "__main__":
    main()
