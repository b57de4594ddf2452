import numpy as np

from pyport.matlab import rand, randi, rng


def main():
    rng(14)
    K, T = 4, 90
    W = randi(9, 1, K * K).reshape((K, K), order="F")
    P = W / W.sum(axis=1, keepdims=True)
    C = np.cumsum(P, axis=1)

    state = 0
    counts = np.zeros((K, K))
    run = longest = 0
    for t in range(T):
        u = rand()
        next_state = int(np.argmax(u <= C[state]))
        counts[state, next_state] += 1
        if next_state == state:
            run += 1
            longest = max(longest, run)
        else:
            run = 0
        state = next_state

    row_totals = counts.sum(axis=1, keepdims=True)
    P_hat = (counts + 0.5) / (row_totals + 0.5 * K)

    dist = np.array([1.0, 0.0, 0.0, 0.0])
    for k in range(100):
        prev, dist = dist, dist @ P_hat
        change = np.abs(dist - prev).sum()
        if change < 1e-4:
            break

    row_entropy = -np.sum(P_hat * np.log2(P_hat), axis=1)
    entropy_rate = dist @ row_entropy
    transient = P_hat[:-1, :-1]
    hitting = np.linalg.solve(np.eye(K - 1) - transient, np.ones(K - 1))
    print(entropy_rate, hitting)


if __name__ == "__main__":
    main()
