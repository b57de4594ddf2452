% Denoise a small image, find edges, and dither it
rng(6);
h = 8; w = 10;
[cx, cy] = meshgrid(1:w, 1:h);
img = 60 + 120*((cx - 6).^2 + (cy - 4).^2 < 8) + randi(30,h,w);
salt = rand(h,w) < 0.06;
img(salt) = 255;
clean = img;
for r = 2:h-1
    for c = 2:w-1
        patch = img(r-1:r+1, c-1:c+1);
        clean(r,c) = median(patch(:));
    end
end
sobel = [1 0 -1; 2 0 -2; 1 0 -1];
gx = conv2(clean, sobel, 'valid');
gy = conv2(clean, sobel', 'valid');
mag = sqrt(gx.^2 + gy.^2);
nEdge = sum(mag(:) > 0.5*max(mag(:)));
half = round(clean/2);
work = clean/255;
out = zeros(h,w);
for r = 1:h
    for c = 1:w
        out(r,c) = work(r,c) > 0.5;
        e = work(r,c) - out(r,c);
        if c < w
            work(r,c+1) = work(r,c+1) + 0.6*e;
        end
        if r < h
            work(r+1,c) = work(r+1,c) + 0.4*e;
        end
    end
end
profile = sum(out);
bits = out(:);
