% Cross-validated ridge regression with missing values
rng(2);
n = 30; p = 4; nFolds = 3;
raw = randn(n,p).*[1 2 0.5 3] + 1;
y = raw*[1; -0.5; 0; 0.3] + 0.7*randn(n,1);
raw(rand(n,p) < 0.08) = NaN;
X = raw;
for j = 1:p
    col = X(:,j);
    fill = mean(col(~isnan(col)));
    col(isnan(col)) = fill;
    X(:,j) = col;
end
Z = (X - mean(X))./std(X);
top = max(raw);
lambdas = logspace(-1, 2, 4);
fold = mod(randperm(n), nFolds) + 1;
cvErr = zeros(numel(lambdas), nFolds);
for a = 1:numel(lambdas)
    for f = 1:nFolds
        test = fold == f;
        model = ridgefit(Z(~test,:), y(~test), lambdas(a));
        resid = y(test) - Z(test,:)*model.coef - model.icpt;
        cvErr(a,f) = mean(resid.^2);
    end
end
score = mean(cvErr, 2);
[bestScore, best] = min(score);
final = ridgefit(Z, y, lambdas(best));
