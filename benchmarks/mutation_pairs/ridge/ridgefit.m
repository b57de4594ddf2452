function m = ridgefit(A, b, lambda)
mu = mean(A);
Ac = A - mu;
G = Ac'*Ac + lambda*eye(size(A,2));
m.coef = G\(Ac'*(b - mean(b)));
m.icpt = mean(b) - mu*m.coef;
end
