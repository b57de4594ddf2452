function yn = rk4step(y, h, p)
k1 = rhs(y, p);
k2 = rhs(y + h/2*k1, p);
k3 = rhs(y + h/2*k2, p);
k4 = rhs(y + h*k3, p);
yn = y + h/6*(k1 + 2*k2 + 2*k3 + k4);
end

function dy = rhs(y, p)
dy = zeros(2,1);
dy(1) = p.a*y(1) - p.b*y(1)*y(2);
dy(2) = p.d*y(1)*y(2) - p.c*y(2);
end
