package parlour.games.texty.parser;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the word that a typo was meant to be. */
final class Spelling {
    private Spelling() {}

    static Optional<String> nearest(String typed, List<String> words) {
        int allowed = typed.length() < 3 ? 0 : typed.length() < 7 ? 1 : 2;
        return words.stream()
                .filter(word -> word.length() > 2
                        && Math.abs(word.length() - typed.length()) <= allowed
                        && edits(typed, word) <= allowed)
                // Of two equally near, a word of the same length is the likelier: "hnit" is "hint", not "hit".
                .min(Comparator.<String>comparingInt(word -> edits(typed, word))
                        .thenComparingInt(word -> Math.abs(word.length() - typed.length())));
    }

    /** Letters added, dropped, changed, or swapped with their neighbour. */
    private static int edits(String one, String other) {
        int[][] cost = new int[one.length() + 1][other.length() + 1];
        for (int i = 0; i <= one.length(); i++) {
            for (int j = 0; j <= other.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1;
                cost[i][j] = Math.min(cost[i - 1][j - 1] + change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && one.charAt(i - 1) == other.charAt(j - 2)
                        && one.charAt(i - 2) == other.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[one.length()][other.length()];
    }
}
