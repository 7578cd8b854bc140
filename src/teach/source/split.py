N = 64
G = [2**n - 1 for n in range(N + 1)]
F = [0, 1]
for n in range(2, N + 1):
    F.append(min(2 * F[x] + G[n - x] for x in range(1, n)))
print(F[N])
