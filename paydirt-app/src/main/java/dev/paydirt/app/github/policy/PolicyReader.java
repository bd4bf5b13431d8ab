package dev.paydirt.app.github.policy;

import dev.paydirt.engine.model.Wish;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Finds the rules in one file of prose. It reads English only. */
public final class PolicyReader {
    private static final Phrase ON_CONTRIBUTING =
            Phrase.anyOf("contribut\\w+|pull requests?|polic(?:y|ies)|get\\w* involved");
    private static final Phrase REFERS_BACK = Phrase.anyOf(
            "(?:any )?such (?:contributions?|code|patches|pull requests?|prs?|changes|submissions?|content|work|tools?|use)",
            "these tools|their (?:use|output)|^(?:they|these|those)(?= (?:are|will))|(?<=accept |allow |use |submit )them$");
    private static final Phrase ASKS_PERMISSION = Phrase.anyOf(
            "^(?:q )?(?:can|may) (?:i|we)",
            "^(?:q )?do you (?:accept|allow)",
            "(?:allowed|accepted|permitted|welcome|ok|okay)$");
    /** A whole sentence that leaves its subject to the heading or sentence before it. */
    private static final Phrase VERDICT = Phrase.anyOf(
            "^(?:strictly )?(?:not (?:allowed|accepted|permitted)|forbidden|prohibited|banned)$",
            "^(?:just|but|please|you must) ~2 (?:tell us|say so|disclose (?:it|this|that))");

    private static final Phrase NO = Phrase.anyOf("^(?:a )?no(?:$| we| you| it| they| sorry)");

    private PolicyReader() {}

    /** The first sentence for each kind of wish in the file. */
    public static List<Wish> read(String path, String text) {
        // Elsewhere a README speaks of the product, which may itself be about AI.
        boolean readme = path.toLowerCase(Locale.ROOT).startsWith("readme");
        Map<Wish.Kind, Wish> wishes = new EnumMap<>(Wish.Kind.class);
        String previous = "";
        for (Prose.Sentence sentence : Prose.sentences(text)) {
            if (!readme || ON_CONTRIBUTING.isIn(Phrase.normalise(sentence.headings() + " " + sentence.text()))) {
                judge(path, sentence, previous).forEach(wish -> wishes.putIfAbsent(wish.kind(), wish));
            }
            previous = sentence.text();
        }
        return List.copyOf(wishes.values());
    }

    private static List<Wish> judge(String path, Prose.Sentence sentence, String previous) {
        String text = sentence.text();
        if (text.endsWith("?") || text.endsWith(":")) {
            return List.of();
        }
        String words = Phrase.normalise(text);
        Optional<Wish> ai = AiRules.judge(words, Phrase.normalise(previous))
                // A box to tick offers a choice; it forbids nothing.
                .filter(kind -> !sentence.checkbox() || kind == Wish.Kind.AI_DISCLOSURE)
                .map(kind -> new Wish(kind, path, text))
                .or(() -> asListItem(path, sentence))
                .or(() -> asSequel(path, previous, text, words));
        Optional<Wish> process = ProcessRules.judge(words).map(kind -> new Wish(kind, path, text));
        return Stream.concat(ai.stream(), process.stream()).toList();
    }

    /** "We will close:" and then "- patches written by an LLM". */
    private static Optional<Wish> asListItem(String path, Prose.Sentence item) {
        if (item.leadIn().isEmpty() || item.checkbox() || AiWords.PERMISSION.isIn(Phrase.normalise(item.text()))) {
            return Optional.empty();
        }
        String whole = item.leadIn() + " " + item.text();
        return AiRules.judge(Phrase.normalise(whole), "").map(kind -> new Wish(kind, path, whole));
    }

    /** A sentence that takes its subject from the one before: "Such patches are closed", or a plain "No". */
    private static Optional<Wish> asSequel(String path, String previous, String text, String words) {
        String before = Phrase.normalise(previous);
        if (!AiRules.mentionsAi(before)) {
            return Optional.empty();
        }
        String resolved;
        if (previous.endsWith("?") && ASKS_PERMISSION.isIn(before) && NO.isIn(words)) {
            resolved = before + " is forbidden";
        } else if (VERDICT.isIn(words)) {
            resolved = "ai contributions " + words;
        } else if (REFERS_BACK.isIn(words)) {
            resolved = REFERS_BACK.replaceIn(words, Matcher.quoteReplacement(before.replace(" ;", "")));
        } else {
            return Optional.empty();
        }
        return AiRules.judge(resolved, "").map(kind -> new Wish(kind, path, previous + " " + text));
    }
}
