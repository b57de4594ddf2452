% Shortest paths and PageRank on a random weighted digraph
rng(17);
n = 9;
A = rand(n) < 0.4;
A(logical(eye(n))) = false;
for i = 1:n
    A(i, mod(i,n)+1) = true;
end
W = randi(4,n,n).*A;
dist = inf(1,n); dist(1) = 0;
done = false(1,n);
hops = zeros(1,n);
settled = zeros(1,n);
for k = 1:n
    cand = dist;
    cand(done) = Inf;
    [d, u] = min(cand);
    done(u) = true;
    settled(u) = k;
    for v = find(A(u,:))
        alt = d + W(u,v);
        if alt < dist(v)
            dist(v) = alt;
            hops(v) = hops(u) + 1;
        end
    end
end
outW = sum(W,2);
M = (W./outW)';
pr = ones(n,1)/n;
for it = 1:15
    pr = 0.85*M*pr + 0.15/n;
end
weighted = dist*pr;
