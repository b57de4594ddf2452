% Predator-prey model, adaptive step doubling
rng(8);
par.a = 1.1; par.b = 0.4; par.c = 0.4; par.d = 0.1;
y = [10; 5] + rand(2,1);
t = 0; tEnd = 8; h = 0.9; tol = 1e-3;
times = t; path = y';
rejected = 0;
for it = 1:80
    h = min(h, tEnd - t);
    big = rk4step(y, h, par);
    small = rk4step(rk4step(y, h/2, par), h/2, par);
    err = max(abs(big - small));
    if err <= tol
        t = t + h;
        y = small + (small - big)/15;
        times(end+1) = t;
        path(end+1,:) = y';
    else
        rejected = rejected + 1;
    end
    if t >= tEnd - 1e-9
        break
    end
    h = h*min(2, max(0.3, 0.9*(tol/err)^0.2));
end
peak = max(path);
meanPrey = trapz(times, path(:,1)')/tEnd;
