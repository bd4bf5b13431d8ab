package dev.paydirt.engine.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds cues in a sentence. A phrase is a line of slots: {@code a|b} is one of those words, {@code [a|b]} is one or none,
 * {@code ~2} is up to two words other than a negation, and {@code $} is the sentence's end. A phrase that starts with
 * {@code !} cancels its cue in that sentence. Phrases are indexed by their first word, so each word of a text costs a
 * bounded amount of work.
 */
final class Phrasebook {
    private static final Set<String> NEGATIONS = Set.of("not", "never", "no", "nobody", "neither");

    private record Slot(Set<String> words, boolean optional, int gap) {}

    private record Phrase(Cue cue, boolean cancels, List<Slot> slots) {}

    private final Map<String, List<Phrase>> byFirstWord = new HashMap<>();

    Phrasebook(Map<Cue, String> phrases) {
        phrases.forEach((cue, lines) -> lines.lines().forEach(line -> add(cue, line)));
    }

    long find(List<String> words) {
        long found = 0;
        long cancelled = 0;
        for (int i = 0; i < words.size(); i++) {
            for (Phrase phrase : byFirstWord.getOrDefault(words.get(i), List.of())) {
                if (matches(phrase.slots(), 1, words, i + 1)) {
                    if (phrase.cancels()) {
                        cancelled |= phrase.cue().bit();
                    } else {
                        found |= phrase.cue().bit();
                    }
                }
            }
        }
        return found & ~cancelled;
    }

    private void add(Cue cue, String line) {
        boolean cancels = line.startsWith("! ");
        List<Slot> slots = Arrays.stream(line.substring(cancels ? 2 : 0).split(" ", -1))
                .map(Phrasebook::slot)
                .toList();
        Phrase phrase = new Phrase(cue, cancels, slots);
        slots.get(0)
                .words()
                .forEach(word -> byFirstWord
                        .computeIfAbsent(word, unused -> new ArrayList<>())
                        .add(phrase));
    }

    private static Slot slot(String text) {
        if (text.startsWith("~")) {
            return new Slot(Set.of(), true, Integer.parseInt(text.substring(1)));
        }
        boolean optional = text.startsWith("[");
        String words = optional ? text.substring(1, text.length() - 1) : text;
        return new Slot(new HashSet<>(Arrays.asList(words.split("\\|", -1))), optional, 0);
    }

    private static boolean matches(List<Slot> slots, int next, List<String> words, int at) {
        if (next == slots.size()) {
            return true;
        }
        Slot slot = slots.get(next);
        if (slot.optional() && matches(slots, next + 1, words, at)) {
            return true;
        }
        for (int end = at;
                end < Math.min(at + slot.gap(), words.size()) && !NEGATIONS.contains(words.get(end));
                end++) {
            if (matches(slots, next + 1, words, end + 1)) {
                return true;
            }
        }
        return at <= words.size()
                && slot.words().contains(at == words.size() ? "$" : words.get(at))
                && matches(slots, next + 1, words, at + 1);
    }
}
