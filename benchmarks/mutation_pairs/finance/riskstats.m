function [sr, dd] = riskstats(V)
ret = diff(V)./V(1:end-1,:);
sr = sqrt(252)*mean(ret)./std(ret);
peak = cummax(V);
dd = max(1 - V./peak);
end
