function [f, g] = logloss(w, X, y, lambda)
p = 1./(1 + exp(-X*w));
f = -mean(y.*log(p) + (1-y).*log(1-p)) + lambda/2*(w'*w);
g = X'*(p - y)/numel(y) + lambda*w;
end
