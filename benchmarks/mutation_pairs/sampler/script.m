% Rejection sampling against importance sampling for a bimodal density
rng(21);
nWant = 30; M = 4.5; s = 2;
samples = zeros(1,nWant);
nAcc = 0; tries = 0;
while nAcc < nWant && tries < 400
    tries = tries + 1;
    c = s*randn;
    q = exp(-c^2/(2*s^2))/(s*sqrt(2*pi));
    ratio = target(c)/(M*q);
    if rand < ratio
        nAcc = nAcc + 1;
        samples(nAcc) = c;
    end
end
accRate = nAcc/tries;
rejVar = var(samples);
nIs = 40;
xs = s*randn(1,nIs);
w = zeros(1,nIs);
for i = 1:nIs
    w(i) = target(xs(i))/exp(-xs(i)^2/(2*s^2));
end
wn = w/sum(w);
ess = 1/sum(wn.^2);
isMean = sum(wn.*xs);
edges = cumsum(wn);
u = (rand + (0:nIs-1))/nIs;
resampled = zeros(1,nIs);
for i = 1:nIs
    resampled(i) = xs(find(edges >= u(i), 1));
end
