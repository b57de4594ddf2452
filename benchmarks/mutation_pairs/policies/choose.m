function a = choose(q, epsilon)
if rand < epsilon
    a = randi(numel(q));
else
    [~, a] = max(q);
end
end
