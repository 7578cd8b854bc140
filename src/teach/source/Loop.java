import java.util.Scanner;

public class Loop {
    public static void main(String[] args) {
        String[] pegs = {"A", "B", "C"};  // PEGS
        int n = new Scanner(System.in).nextInt();
        int[] place = new int[n + 1];  // PLACE
        for (long k = 1; k < (1L << n); k++) {
            int disk = 1;
            for (long rest = k; rest % 2 == 0; rest /= 2) disk++;
            int from = place[disk];
            int to = (from + ((n - disk) % 2 == 0 ? 2 : 1)) % 3;
            place[disk] = to;
            System.out.println(pegs[from] + "->" + pegs[to]);
        }
    }
}
