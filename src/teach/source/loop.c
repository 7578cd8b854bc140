#include <stdio.h>

int main(void) {
    const char *pegs[3] = {"A", "B", "C"};  // PEGS
    int place[64] = {0};  // PLACE
    int n;
    if (scanf("%d", &n) != 1 || n < 0 || n > 62) return 1;
    for (long long k = 1; k < (1LL << n); k++) {
        int disk = 1;
        for (long long rest = k; rest % 2 == 0; rest /= 2) disk++;
        int from = place[disk];
        int to = (from + ((n - disk) % 2 == 0 ? 2 : 1)) % 3;
        place[disk] = to;
        printf("%s->%s\n", pegs[from], pegs[to]);
    }
}
