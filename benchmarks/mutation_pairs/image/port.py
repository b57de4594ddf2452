import numpy as np
from scipy.signal import convolve2d

from pyport.matlab import rand, randi, rng

rng(6)
h, w = 8, 10
cx, cy = np.meshgrid(np.arange(1, w + 1), np.arange(1, h + 1))
disk = (cx - 6) ** 2 + (cy - 4) ** 2 < 8
img = 60.0 + 120 * disk + randi(30, h, w)
salt = rand(h, w) < 0.06
img[salt] = 255

# 3x3 median filter
clean = img.copy()
for r in range(1, h - 1):
    for c in range(1, w - 1):
        patch = img[r - 1 : r + 2, c - 1 : c + 2]
        clean[r, c] = np.median(patch)

sobel = np.array([[1, 0, -1], [2, 0, -2], [1, 0, -1]])
gx = convolve2d(clean, sobel, mode="valid")
gy = convolve2d(clean, sobel.T, mode="valid")
mag = np.hypot(gx, gy)
threshold = 0.5 * mag.max()
n_edge = int(np.count_nonzero(mag > threshold))
half = np.floor(clean / 2 + 0.5)

# Error diffusion
work = clean / 255
out = np.zeros((h, w))
for r in range(h):
    for c in range(w):
        out[r, c] = 1.0 if work[r, c] > 0.5 else 0.0
        e = work[r, c] - out[r, c]
        if c < w - 1:
            work[r, c + 1] += 0.6 * e
        if r < h - 1:
            work[r + 1, c] += 0.4 * e

profile = out.sum(axis=0)
bits = out.flatten(order="F")
