% Monte Carlo of a two-asset portfolio with threshold rebalancing
rng(30);
nDays = 40; nPaths = 4;
mkt.mu = [0.08 0.03]/252;
mkt.vol = [0.45 0.15]/sqrt(252);
mkt.rho = -0.3;
U = chol([1 mkt.rho; mkt.rho 1]);
goal = [0.6 0.4]; fee = 0.002;
wealth = zeros(nDays, nPaths);
trades = 0;
for p = 1:nPaths
    shocks = randn(nDays,2)*U;
    growth = exp(mkt.mu - mkt.vol.^2/2 + shocks.*mkt.vol);
    holding = 1000*goal;
    for d = 1:nDays
        holding = holding.*growth(d,:);
        value = sum(holding);
        drift = holding(1)/value - goal(1);
        if abs(drift) > 0.02
            value = value - fee*sum(abs(holding - value*goal));
            holding = value*goal;
            trades = trades + 1;
        end
        wealth(d,p) = value;
    end
end
[sharpe, maxDd] = riskstats(wealth);
sorted = sort(wealth(end,:), 'descend');
shortfall = 1000 - mean(sorted(end-1:end));
