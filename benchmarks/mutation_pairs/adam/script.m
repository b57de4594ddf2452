% Mini-batch Adam for logistic regression
rng(5);
n = 48; d = 3; batch = 12;
X = randn(n,d);
wTrue = [1.5; -2; 0.5];
y = double(rand(n,1) < 1./(1+exp(-X*wTrue)));
opt.lr = 0.15; opt.b1 = 0.9; opt.b2 = 0.99; opt.lambda = 0.02;
w = zeros(d,1); m = zeros(d,1); v = zeros(d,1);
step = 0; bestLoss = Inf; bestW = w;
history = [];
for epoch = 1:12
    order = randperm(n);
    for b = 1:n/batch
        rows = order((b-1)*batch+1:b*batch);
        [~, g] = logloss(w, X(rows,:), y(rows), opt.lambda);
        step = step + 1;
        m = opt.b1*m + (1-opt.b1)*g;
        v = opt.b2*v + (1-opt.b2)*g.^2;
        w = w - opt.lr*(m/(1-opt.b1^step))./(sqrt(v/(1-opt.b2^step)) + 1e-8);
    end
    loss = logloss(w, X, y, opt.lambda);
    history(end+1) = loss;
    if loss < bestLoss
        bestLoss = loss;
        bestW = w;
    end
    if mod(epoch,4) == 0
        opt.lr = opt.lr*0.7;
    end
end
accuracy = mean((X*bestW > 0) == y);
