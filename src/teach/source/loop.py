pegs = ["A", "B", "C"]  # PEGS
n = int(input())
place = [0] * (n + 1)  # PLACE
for k in range(1, 2**n):
    disk, rest = 1, k
    while rest % 2 == 0:
        disk, rest = disk + 1, rest // 2
    source = place[disk]
    target = (source + (2 if (n - disk) % 2 == 0 else 1)) % 3
    place[disk] = target
    print(pegs[source] + "->" + pegs[target])
