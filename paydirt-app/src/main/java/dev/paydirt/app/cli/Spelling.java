package dev.paydirt.app.cli;

import dev.paydirt.app.service.EditDistance;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;

/** Suggests the word that a slip of the fingers was meant to be. */
final class Spelling {
    private Spelling() {}

    static Optional<String> closest(String typed, Collection<String> known) {
        int allowed = Math.min(3, Math.max(2, typed.length() / 3));
        return known.stream()
                .filter(word -> word.length() > 2)
                .filter(word ->
                        (typed.length() > 2 && word.startsWith(typed)) || EditDistance.between(typed, word) <= allowed)
                .min(Comparator.comparingInt(word -> EditDistance.between(typed, word)));
    }
}
