function p = target(x)
left = 0.3*exp(-(x + 1.5).^2/0.5);
right = 0.45*exp(-(x - 1).^2/0.8);
p = left + right;
end
