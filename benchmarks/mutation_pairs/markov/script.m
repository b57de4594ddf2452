% Simulate a Markov chain and estimate it back
rng(14);
K = 4; T = 90;
W = reshape(randi(9,1,K*K), K, K);
P = W./sum(W,2);
C = cumsum(P,2);
state = 1;
counts = zeros(K);
run = 0; longest = 0;
for t = 1:T
    u = rand;
    nextState = find(u <= C(state,:), 1);
    counts(state,nextState) = counts(state,nextState) + 1;
    if nextState == state
        run = run + 1;
        longest = max(longest, run);
    else
        run = 0;
    end
    state = nextState;
end
Phat = (counts + 0.5)./(sum(counts,2) + 0.5*K);
dist = [1 0 0 0];
for k = 1:100
    prev = dist;
    dist = dist*Phat;
    change = sum(abs(dist - prev));
    if change < 1e-4
        break
    end
end
entropyRate = -dist*sum(Phat.*log2(Phat),2);
hitting = (eye(K-1) - Phat(1:K-1,1:K-1))\ones(K-1,1);
