import numpy as np

from pyport.matlab import randn, rng

rng(3)
fs = 200
N = 256
seg_len = 50
t = np.arange(N) / fs
tones = np.sin(2 * np.pi * 28 * t) + 0.5 * np.cos(2 * np.pi * 61 * t)
x = tones + 0.4 * randn(1, N).ravel()
x -= x.mean()

hop = int(np.floor(seg_len / 4 + 0.5))
win = np.hanning(seg_len)
scale = fs * np.sum(win**2)
n_seg = (N - seg_len) // hop + 1
n_freq = seg_len // 2 + 1

spec = np.zeros((n_seg, n_freq))
for k in range(n_seg):
    start = k * hop
    seg = x[start : start + seg_len].copy()
    seg *= win
    Y = np.fft.fft(seg)
    spec[k] = np.abs(Y[:n_freq]) ** 2 / scale

psd = spec.mean(axis=0)
psd[1:-1] *= 2
freq = np.arange(n_freq) * fs / seg_len
psd_db = 10 * np.log10(psd)
floor_db = np.median(psd_db)

inner = psd_db[1:-1]
is_peak = (inner > psd_db[:-2]) & (inner > psd_db[2:]) & (inner > floor_db + 6)
peaks = freq[1:-1][is_peak]
spacing = peaks[1] - peaks[0]
centroid = np.sum(freq * psd) / np.sum(psd)
spread = spec.std(axis=0, ddof=1)
