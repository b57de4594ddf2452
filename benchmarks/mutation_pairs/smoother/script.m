% Constant-velocity tracker with an RTS smoother
rng(11);
T = 30; dt = 0.5;
F = [1 dt; 0 1];
H = [1 0];
Q = 0.2*[dt^3/3 dt^2/2; dt^2/2 dt];
R = 0.8;
L = chol(Q)';
x = [0; 1];
truth = zeros(2,T); z = zeros(1,T);
for t = 1:T
    x = F*x + L*randn(2,1);
    truth(:,t) = x;
    z(t) = H*x + sqrt(R)*randn;
end
m = [0; 0]; P = 4*eye(2);
mFilt = zeros(2,T); PFilt = zeros(2,2,T);
for t = 1:T
    m = F*m;
    P = F*P*F' + Q;
    S = H*P*H' + R;
    K = P*H'/S;
    m = m + K*(z(t) - H*m);
    P = P - K*H*P;
    mFilt(:,t) = m;
    PFilt(:,:,t) = P;
end
mSmooth = mFilt;
for t = T-1:-1:1
    PPred = F*PFilt(:,:,t)*F' + Q;
    G = PFilt(:,:,t)*F'/PPred;
    mSmooth(:,t) = mFilt(:,t) + G*(mSmooth(:,t+1) - F*mFilt(:,t));
end
rmseFilt = sqrt(mean((mFilt - truth).^2, 2));
errSd = std(mSmooth(1,:) - truth(1,:));
