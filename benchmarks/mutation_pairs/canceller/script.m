% Biquad low-pass followed by an NLMS system identifier
rng(4);
N = 80; fs = 1000; fc = 140; Qf = 0.8;
w0 = 2*pi*fc/fs;
alpha = sin(w0)/(2*Qf);
b = [(1-cos(w0))/2, 1-cos(w0), (1-cos(w0))/2];
a = [1+alpha, -2*cos(w0), 1-alpha];
b = b/a(1);
a = a/a(1);
x = 2*rand(1,N) - 1;
y = zeros(1,N);
z1 = 0; z2 = 0;
for n = 1:N
    y(n) = b(1)*x(n) + z1;
    z1 = b(2)*x(n) - a(2)*y(n) + z2;
    z2 = b(3)*x(n) - a(3)*y(n);
end
desired = y + 0.01*randn(1,N);
taps = 6; mu = 0.6;
h = zeros(1,taps);
err = zeros(1,N);
for n = taps:N
    frame = x(n:-1:n-taps+1);
    err(n) = desired(n) - h*frame';
    h = h + mu*err(n)*frame/(1e-3 + frame*frame');
end
learning = filter(ones(1,8)/8, 1, err.^2);
quantised = fix(h*128);
erle = 10*log10(var(desired(41:end))/mean(err(41:end).^2));
