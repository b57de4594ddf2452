import numpy as np

from pyport.matlab import rand, randi, rng

rng(17)
n = 9
A = rand(n, n) < 0.4
np.fill_diagonal(A, False)
nodes = np.arange(n)
A[nodes, (nodes + 1) % n] = True
W = randi(4, n, n) * A

# Dijkstra from node 0
dist = np.full(n, np.inf)
dist[0] = 0
done = np.zeros(n, dtype=bool)
hops = np.zeros(n, dtype=int)
settled = np.zeros(n, dtype=int)
for k in range(n):
    cand = dist.copy()
    cand[done] = np.inf
    u = int(np.argmin(cand))
    d = cand[u]
    done[u] = True
    settled[u] = k + 1
    neighbours = np.flatnonzero(A[u])
    for v in neighbours:
        alt = d + W[u, v]
        if alt < dist[v]:
            dist[v] = alt
            hops[v] = hops[u] + 1

# PageRank
damping = 0.85
out_w = W.sum(axis=1)
M = (W / out_w[:, None]).T
pr = np.full(n, 1 / n)
for _ in range(15):
    pr = damping * M @ pr + (1 - damping) / n
weighted = dist @ pr
