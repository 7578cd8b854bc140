public class Split {
    static final int N = 64;

    public static void main(String[] args) {
        double[] F = new double[N + 1], G = new double[N + 1];
        for (int n = 1; n <= N; n++) {
            F[n] = G[n] = 2 * G[n - 1] + 1;
            for (int x = 1; x < n; x++)
                F[n] = Math.min(F[n], 2 * F[x] + G[n - x]);
        }
        System.out.println((long) F[N]);
    }
}
