import numpy as np

from pyport.matlab import randn, rng

rng(11)
T, dt = 30, 0.5
F = np.array([[1, dt], [0, 1]])
H = np.array([1.0, 0.0])
Q = 0.2 * np.array([[dt**3 / 3, dt**2 / 2], [dt**2 / 2, dt]])
R = 0.8
L = np.linalg.cholesky(Q)

# Simulate
x = np.array([0.0, 1.0])
truth = np.zeros((2, T))
z = np.zeros(T)
for t in range(T):
    noise = L @ randn(2, 1).ravel()
    x = F @ x + noise
    truth[:, t] = x
    z[t] = H @ x + np.sqrt(R) * randn()

# Forward pass
m = np.zeros(2)
P = 4 * np.eye(2)
m_filt = np.zeros((2, T))
P_filt = np.zeros((2, 2, T))
for t in range(T):
    m = F @ m
    P = F @ P @ F.T + Q
    S = H @ P @ H + R
    K = P @ H / S
    innovation = z[t] - H @ m
    m += K * innovation
    P = P - np.outer(K, H) @ P
    m_filt[:, t] = m
    P_filt[:, :, t] = P

# Backward pass
m_smooth = m_filt.copy()
for t in range(T - 2, -1, -1):
    P_t = P_filt[:, :, t]
    P_pred = F @ P_t @ F.T + Q
    G = P_t @ F.T @ np.linalg.inv(P_pred)
    m_smooth[:, t] = m_filt[:, t] + G @ (m_smooth[:, t + 1] - F @ m_filt[:, t])

rmse_filt = np.sqrt(np.mean((m_filt - truth) ** 2, axis=1))
err_sd = np.std(m_smooth[0] - truth[0], ddof=1)
