import numpy as np
from scipy.signal import lfilter

from pyport.matlab import rand, randn, rng

rng(4)
N, fs, fc, qf = 80, 1000, 140, 0.8
w0 = 2 * np.pi * fc / fs
alpha = np.sin(w0) / (2 * qf)
cos_w0 = np.cos(w0)
b = np.array([(1 - cos_w0) / 2, 1 - cos_w0, (1 - cos_w0) / 2])
a = np.array([1 + alpha, -2 * cos_w0, 1 - alpha])
b, a = b / a[0], a / a[0]

x = 2 * rand(1, N).ravel() - 1
y = np.zeros(N)
z1 = z2 = 0.0
for n, sample in enumerate(x):
    out = b[0] * sample + z1
    z1 = b[1] * sample - a[1] * out + z2
    z2 = b[2] * sample - a[2] * out
    y[n] = out
desired = y + 0.01 * randn(1, N).ravel()

taps = 6
mu = 0.6
h = np.zeros(taps)
err = np.zeros(N)
for n in range(taps - 1, N):
    frame = x[n - taps + 1 : n + 1][::-1]
    err[n] = desired[n] - h @ frame
    power = 1e-3 + frame @ frame
    h += mu * err[n] * frame / power

learning = lfilter(np.ones(8) / 8, 1, err**2)
quantised = np.trunc(h * 128)
tail = slice(40, None)
erle = 10 * np.log10(np.var(desired[tail], ddof=1) / np.mean(err[tail] ** 2))
