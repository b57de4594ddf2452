% Welch spectrum of a noisy two-tone signal
rng(3);
fs = 200; N = 256; segLen = 50;
t = (0:N-1)/fs;
x = sin(2*pi*28*t) + 0.5*cos(2*pi*61*t) + 0.4*randn(1,N);
x = x - mean(x);
hop = round(segLen/4);
win = 0.5 - 0.5*cos(2*pi*(0:segLen-1)/(segLen-1));
scale = fs*sum(win.^2);
nSeg = floor((N - segLen)/hop) + 1;
nFreq = segLen/2 + 1;
spec = zeros(nSeg, nFreq);
for k = 1:nSeg
    seg = x((k-1)*hop + (1:segLen));
    seg = seg.*win;
    Y = fft(seg);
    spec(k,:) = abs(Y(1:nFreq)).^2/scale;
end
psd = mean(spec, 1);
psd(2:end-1) = 2*psd(2:end-1);
freq = (0:nFreq-1)*fs/segLen;
psdDb = 10*log10(psd);
floorDb = median(psdDb);
peaks = [];
for k = 2:nFreq-1
    if psdDb(k) > psdDb(k-1) && psdDb(k) > psdDb(k+1) && psdDb(k) > floorDb + 6
        peaks(end+1) = freq(k);
    end
end
spacing = peaks(2) - peaks(1);
centroid = sum(freq.*psd)/sum(psd);
spread = std(spec);
