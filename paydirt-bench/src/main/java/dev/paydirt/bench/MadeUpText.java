package dev.paydirt.bench;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Issue text with real text's statistics: a few very common words, a long tail, shared templates and stack traces. */
final class MadeUpText {
    private static final List<String> COMMON = List.of(
            ("the to a is in when of and it not with this that for on error file I but after should be fails build test use value type config "
                            + "version option crash returns missing wrong support empty parser server request path cache thread timeout output input memory update command")
                    .split(" ", -1));
    private static final List<String> SYLLABLES =
            List.of("ba ker lo min ta sor vi den pu lar go fen ri mat zu nex co dal he wip".split(" ", -1));
    private static final List<String> REMARKS = List.of(
            "I can reproduce this.",
            "Same here.",
            "A PR is welcome.",
            "I'll take this.",
            "Could you share your version?",
            "Any update?",
            "",
            "",
            "",
            "");
    private static final int VOCABULARY = 40_000;

    private final RandomGenerator random;

    MadeUpText(RandomGenerator random) {
        this.random = random;
    }

    String title() {
        return words(5 + random.nextInt(7));
    }

    String sentence() {
        return words(8 + random.nextInt(14)) + ".";
    }

    String comment() {
        return REMARKS.get(random.nextInt(REMARKS.size())) + " " + paragraph();
    }

    String body() {
        if (random.nextInt(3) == 0) {
            return paragraph() + "\n\n" + paragraph();
        }
        return "### Describe the bug\n\n" + paragraph() + "\n\n### Steps to reproduce\n\n1. " + sentence() + "\n2. "
                + sentence() + "\n\n### Expected behaviour\n\n" + sentence() + " See `src/" + word() + "/" + word()
                + ".java`.\n\n" + (random.nextInt(3) == 0 ? trace() : "") + "### Environment\n\nLinux, version 2."
                + random.nextInt(20);
    }

    private String trace() {
        return Stream.generate(() -> "\tat org.example." + word() + ".Worker." + word() + "(Worker.java:"
                        + random.nextInt(900) + ")\n")
                .limit(8)
                .collect(Collectors.joining("", "```\njava.lang.IllegalStateException: " + words(4) + "\n", "```\n\n"));
    }

    private String paragraph() {
        return Stream.generate(this::sentence).limit(1L + random.nextInt(3)).collect(Collectors.joining(" "));
    }

    private String words(int count) {
        return Stream.generate(this::word).limit(count).collect(Collectors.joining(" "));
    }

    /** A word's chance falls with its rank, by Zipf's law. */
    private String word() {
        int rank = (int) Math.pow(VOCABULARY, random.nextDouble()) - 1;
        if (rank < COMMON.size()) {
            return COMMON.get(rank);
        }
        StringBuilder word = new StringBuilder();
        for (int rest = rank; rest > 0; rest /= SYLLABLES.size()) {
            word.append(SYLLABLES.get(rest % SYLLABLES.size()));
        }
        return word.toString();
    }
}
