package dev.paydirt.app.cli;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** Suggests the word that a slip of the fingers was meant to be. */
final class Spelling {
    private Spelling() {}

    static Optional<String> closest(String typed, Collection<String> known) {
        int allowed = Math.min(3, Math.max(2, typed.length() / 3));
        return known.stream()
                .filter(word -> word.length() > 2)
                .filter(word -> (typed.length() > 2 && word.startsWith(typed)) || distance(typed, word) <= allowed)
                .min(Comparator.comparingInt(word -> distance(typed, word)));
    }

    /** Levenshtein's distance. */
    private static int distance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
