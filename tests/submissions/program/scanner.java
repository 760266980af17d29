package homework;

import java.util.*;

public class NQueens {
    static void place(List<Integer> above, int n) {
        if (above.size() == n) System.out.println(above);
        next:
        for (int column = 1; column <= n; column++) {
            for (int row = 0; row < above.size(); row++) {
                int gap = Math.abs(above.get(row) - column);
                if (gap == 0 || gap == above.size() - row) continue next;
            }
            above.add(column);
            place(above, n);
            above.remove(above.size() - 1);
        }
    }

    public static void main(String[] arguments) {
        place(new ArrayList<>(), new Scanner(System.in).nextInt());
    }
}
