% Epsilon-greedy on a Bernoulli bandit with decaying exploration
rng(9);
probs = [0.2 0.55 0.4 0.7];
nArms = numel(probs); nRuns = 3; T = 35;
regret = zeros(nRuns, T);
for run = 1:nRuns
    agent.q = 0.5*ones(1,nArms);
    agent.n = zeros(1,nArms);
    total = 0;
    for t = 1:T
        epsilon = min(1, 2/(t + 3));
        arm = choose(agent.q, epsilon);
        reward = double(rand < probs(arm));
        agent.n(arm) = agent.n(arm) + 1;
        agent.q(arm) = agent.q(arm) + (reward - agent.q(arm))/(agent.n(arm) + 1);
        total = total + max(probs) - probs(arm);
        regret(run,t) = total;
    end
end
% Summary over runs
meanRegret = mean(regret);
sem = std(regret(:,end))/sqrt(nRuns);
lateSlope = (meanRegret(end) - meanRegret(end-10))/10;
fprintf('regret %.2f +- %.2f\n', meanRegret(end), sem);
share = agent.n/T;
