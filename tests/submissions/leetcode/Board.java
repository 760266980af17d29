public class Solution {
    private final List<List<String>> boards = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        place(new int[n], 0);
        return boards;
    }

    public int totalNQueens(int n) {
        System.out.println("counting " + n);
        return solveNQueens(n).size();
    }

    private void place(int[] columns, int row) {
        int n = columns.length;
        if (row == n) {
            boards.add(Arrays.stream(columns).mapToObj(c -> ".".repeat(c) + "Q" + ".".repeat(n - c - 1)).collect(Collectors.toList()));
            return;
        }
        for (columns[row] = 0; columns[row] < n; columns[row]++) {
            if (IntStream.range(0, row).allMatch(r -> columns[r] != columns[row] && Math.abs(columns[r] - columns[row]) != row - r)) place(columns, row + 1);
        }
    }
}
