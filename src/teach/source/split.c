#include <stdio.h>

#define N 64

int main(void) {
    double F[N + 1] = {0}, G[N + 1] = {0};
    for (int n = 1; n <= N; n++) {
        F[n] = G[n] = 2 * G[n - 1] + 1;
        for (int x = 1; x < n; x++)
            if (2 * F[x] + G[n - x] < F[n]) F[n] = 2 * F[x] + G[n - x];
    }
    printf("%.0f\n", F[N]);
}
