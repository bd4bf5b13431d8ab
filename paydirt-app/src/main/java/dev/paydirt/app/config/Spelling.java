package dev.paydirt.app.config;

import dev.paydirt.app.service.EditDistance;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Suggests what a mistyped word should have been. */
final class Spelling {
    private static final int LONGEST = 60;

    private Spelling() {}

    /** Words a refusal: {@code unknown lane "bgu"; did you mean "bug"? The lanes are ...}. */
    static String unknown(String what, String word, List<String> choices) {
        String typed = fold(word.substring(0, Math.min(word.length(), LONGEST)));
        String hint = choices.stream()
                .filter(choice -> resembles(typed, fold(choice)))
                .min(Comparator.comparing((String choice) -> !isTypo(typed, fold(choice)))
                        .thenComparing(choice -> !fold(choice).contains(typed))
                        .thenComparingInt(choice -> EditDistance.between(typed, fold(choice))))
                .map(choice -> "; did you mean \"" + choice + "\"?")
                .orElse(".");
        return "unknown " + what + " " + quote(word) + hint + " The " + what + "s are " + String.join(", ", choices);
    }

    static String quote(String word) {
        return '"' + word.substring(0, Math.min(word.length(), LONGEST)).replaceAll("[\\p{Cc}\\p{Cf}]", " ") + '"';
    }

    static String fold(String word) {
        return word.toLowerCase(Locale.ROOT).replaceAll("[-_\\s]", "");
    }

    private static boolean resembles(String typed, String choice) {
        return isTypo(typed, choice)
                || (typed.length() >= 3
                        && (choice.contains(typed)
                                || (choice.length() >= 3 && typed.startsWith(choice.substring(0, 3)))));
    }

    private static boolean isTypo(String typed, String choice) {
        return EditDistance.between(typed, choice) <= Math.max(1, Math.min(typed.length(), choice.length()) / 3);
    }
}
