import java.io.*;
import java.util.*;

/** Mooyo Mooyo, with its state in statics that nothing resets. */
public class Flood {
    static int n, k;
    static List<char[]> rows = new ArrayList<>();

    static void fill(int y, int x, char colour, boolean[][] seen, List<int[]> group) {
        if (y < 0 || y >= n || x < 0 || x >= 10 || seen[y][x] || rows.get(y)[x] != colour) return;
        seen[y][x] = true;
        group.add(new int[] {y, x});
        fill(y + 1, x, colour, seen, group);
        fill(y - 1, x, colour, seen, group);
        fill(y, x + 1, colour, seen, group);
        fill(y, x - 1, colour, seen, group);
    }

    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        PrintWriter out = new PrintWriter(System.out);
        n = in.nextInt();
        k = in.nextInt();
        for (int y = 0; y < n; y++) rows.add(in.next().toCharArray());
        for (boolean popped = true; popped; ) {
            popped = false;
            boolean[][] seen = new boolean[n][10];
            for (int y = 0; y < n; y++) {
                for (int x = 0; x < 10; x++) {
                    List<int[]> group = new ArrayList<>();
                    if (rows.get(y)[x] != '0') fill(y, x, rows.get(y)[x], seen, group);
                    if (group.isEmpty() || group.size() < k) continue;
                    for (int[] cell : group) rows.get(cell[0])[cell[1]] = '0';
                    popped = true;
                }
            }
            for (int x = 0; x < 10; x++) {
                for (int y = n - 1, floor = n - 1; y >= 0; y--) {
                    char cell = rows.get(y)[x];
                    rows.get(y)[x] = '0';
                    if (cell != '0') rows.get(floor--)[x] = cell;
                }
            }
        }
        for (char[] row : rows) out.println(row);
        out.close();
    }
}
