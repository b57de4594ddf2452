import numpy as np
from policy import choose_arm

from pyport.matlab import rand, rng


def main():
    rng(9)
    probs = np.array([0.2, 0.55, 0.4, 0.7])
    n_arms = len(probs)
    n_runs, T = 3, 35
    best_prob = probs.max()
    regret = np.zeros((n_runs, T))

    for run in range(n_runs):
        agent = {"q": np.full(n_arms, 0.5), "n": np.zeros(n_arms)}
        total = 0.0
        for t in range(T):
            epsilon = min(1.0, 2 / (t + 4))
            arm = choose_arm(agent["q"], epsilon)
            reward = float(rand() < probs[arm])
            agent["n"][arm] += 1
            step_size = 1 / (agent["n"][arm] + 1)
            agent["q"][arm] += step_size * (reward - agent["q"][arm])
            total += best_prob - probs[arm]
            regret[run, t] = total

    mean_regret = regret.mean(axis=0)
    sem = regret[:, -1].std(ddof=1) / np.sqrt(n_runs)
    late_slope = (mean_regret[-1] - mean_regret[-11]) / 10
    print(f"regret {mean_regret[-1]:.2f} +- {sem:.2f}")
    share = agent["n"] / T


if __name__ == "__main__":
    main()
