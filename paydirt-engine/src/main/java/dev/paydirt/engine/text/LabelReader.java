package dev.paydirt.engine.text;

import dev.paydirt.engine.model.LabelMeaning;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads a label by its meaning, whatever its emoji, prefix, case and punctuation. */
public final class LabelReader {
    private static final Pattern SHORTCODE = Pattern.compile("(?<![\\p{L}\\d]):[a-z0-9_+-]{1,40}+:");
    private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\d]++");
    private static final Set<String> NEGATIONS = Set.of("not", "no", "non", "never", "isnt", "un");

    /** After these a word names a part of the product, such as "area/blocked-users", and not the issue's standing. */
    private static final Set<String> AREA_PREFIXES = Set.of(
            "a", "area", "component", "module", "topic", "scope", "package", "pkg", "team", "sig", "platform", "os");

    private static final Set<String> PREFIXES = Set.of(
            "status",
            "state",
            "type",
            "kind",
            "resolution",
            "triage",
            "category",
            "issue",
            "is",
            "lifecycle",
            "difficulty",
            "level",
            "effort",
            "exp",
            "experience",
            "complexity",
            "closed",
            "stat",
            "meta",
            "flag",
            "size",
            "contribution",
            "contrib");

    /** A phrase counts anywhere in a label; one marked {@code =} must be all of it, prefix aside. */
    private static final Map<LabelMeaning, String> PHRASES = new EnumMap<>(Map.ofEntries(
            Map.entry(
                    LabelMeaning.BEGINNER,
                    "good first issue, good first issues, good first bug, good first contribution, good first pr, good first task, goodfirstissue, good second issue, first timers, first timer, beginner, beginners, newcomer, newcomers, newbie, easy, easyfix, starter issue, starter task, starter bug, =starter, low hanging fruit, junior job, bite size, bitesize, =trivial, =mentor, mentored, mentor available, new contributors, new contributor"),
            Map.entry(
                    LabelMeaning.HELP_WANTED,
                    "help wanted, helpwanted, help welcome, help needed, needs help, up for grabs, pr welcome, prs welcome, pr wanted, patch wanted, patch welcome, patches welcome, pull request welcome, pull requests welcome, pull request wanted, contributions welcome, contribution welcome, contributions wanted, accepting prs, accepting pull requests, open for contribution, ideal for contribution, needs contributor, =hacktoberfest, bounty"),
            Map.entry(
                    LabelMeaning.ACCEPTED,
                    "accepted, confirmed, approved, triaged, reproduced, =reproducible, has repro, has reproduction, =ready, ready for work, ready to implement, ready for dev, =actionable, needs pr, needs patch, needs fix, needsfix"),
            Map.entry(
                    LabelMeaning.HARD,
                    "=hard, =difficult, =expert, =advanced, =complex, =challenging, effort high, effort large, difficulty high, breaking change, api break"),
            Map.entry(
                    LabelMeaning.NEEDS_INFO,
                    "needs info, need info, needinfo, needs information, more info, more information, info needed, information needed, needs repro, needs reproduction, needs reproducer, needs mcve, repro needed, waiting for author, waiting on author, waiting for feedback, waiting for response, waiting for info, waiting for reply, waitingforinfo, awaiting response, awaiting feedback, awaiting reply, needs feedback, author feedback, needs clarification, unclear, unconfirmed, not reproducible, cannot reproduce, cant reproduce, can not reproduce, unreproducible, worksforme, works for me, =incomplete"),
            Map.entry(
                    LabelMeaning.DISCUSSION,
                    "discussion, discuss, brainstorming, =rfc, needs rfc, =proposal, =idea, needs decision, needsdecision, decision needed, needs design, needs proposal, conceptual review, under consideration"),
            Map.entry(LabelMeaning.UPSTREAM, "upstream, third party, 3rd party, =external, external dependency"),
            Map.entry(LabelMeaning.QUESTION, "question, questions, =support, support request, =usage, =how to"),
            Map.entry(
                    LabelMeaning.TRACKING,
                    "=tracking, tracking issue, =tracker, =epic, =meta, metabug, umbrella, =roadmap"),
            Map.entry(LabelMeaning.STALE, "stale, =inactive, =rotten, no activity, no issue activity, =abandoned"),
            Map.entry(
                    LabelMeaning.IN_PROGRESS,
                    "in progress, inprogress, =wip, =claimed, =assigned, =taken, has pr, has patch, pr exists, pr open, pr submitted, pr available, in review, being worked on, =fixed, pending release, awaiting release, fixed in next release"),
            Map.entry(LabelMeaning.BLOCKED, "blocked, on hold, =hold, =postponed, =deferred"),
            Map.entry(
                    LabelMeaning.WONTFIX,
                    "wontfix, wont fix, will not fix, wont do, wont implement, =invalid, not a bug, notabug, by design, as designed, as intended, not planned, out of scope, =declined, =rejected, =spam, =obsolete"),
            Map.entry(LabelMeaning.DUPLICATE, "=duplicate, =dupe, =dup, =duplicated"),
            Map.entry(
                    LabelMeaning.INTERNAL,
                    "maintainers only, maintainer only, core team only, team only, internal only, staff only, no external contributions, not for contributors"),
            Map.entry(LabelMeaning.BUG, "bug, bugs, bugfix, defect, regression, crash"),
            Map.entry(LabelMeaning.FEATURE, "feature, features, feat, enhancement, improvement, suggestion"),
            Map.entry(LabelMeaning.DOCS, "doc, docs, documentation, javadoc, readme, typo"),
            Map.entry(LabelMeaning.TESTS, "test, tests, testing, testsuite, flaky, coverage"),
            Map.entry(
                    LabelMeaning.REFACTOR,
                    "refactor, refactoring, cleanup, clean up, tech debt, technical debt, code quality, chore"),
            Map.entry(LabelMeaning.PERFORMANCE, "performance, perf, optimization, optimisation, slow"),
            Map.entry(LabelMeaning.BUILD, "build, ci, packaging, dependencies, tooling, infra")));

    private record Phrase(LabelMeaning meaning, List<String> words, boolean whole) {}

    private static final Map<String, List<Phrase>> BY_FIRST_WORD = index();
    private static final Set<LabelMeaning> KINDS_OF_WORK = EnumSet.range(LabelMeaning.BUG, LabelMeaning.BUILD);

    private LabelReader() {}

    /** Returns the label as lower-case words; one that has none, such as a lone emoji, stays as it is. */
    public static String normalise(String label) {
        String plain = PlainLine.of(label)
                .toLowerCase(Locale.ROOT)
                .replace("'", "")
                .replace("\u2019", "")
                .replace("++", "pp")
                .replace("#", "sharp");
        String words = SEPARATORS
                .matcher(SHORTCODE.matcher(plain).replaceAll(" "))
                .replaceAll(" ")
                .strip();
        return words.isEmpty() ? plain.strip() : words;
    }

    public static Set<LabelMeaning> meanings(String label) {
        List<String> words = List.of(normalise(label).split(" ", -1));
        boolean area = words.size() > 1 && AREA_PREFIXES.contains(words.get(0));
        boolean prefixed = words.get(0).length() == 1 || PREFIXES.contains(words.get(0));
        Set<LabelMeaning> meanings = EnumSet.noneOf(LabelMeaning.class);
        boolean negated = false;
        for (int i = 0; i < words.size() && !negated; i++) {
            for (Phrase phrase : BY_FIRST_WORD.getOrDefault(words.get(i), List.of())) {
                int end = i + phrase.words().size();
                boolean placed = !phrase.whole() || (end == words.size() && (i == 0 || (i == 1 && prefixed)));
                if (placed
                        && end <= words.size()
                        && words.subList(i, end).equals(phrase.words())
                        && (!area || KINDS_OF_WORK.contains(phrase.meaning()))) {
                    meanings.add(phrase.meaning());
                }
            }
            negated = NEGATIONS.contains(words.get(i));
        }
        return meanings;
    }

    private static Map<String, List<Phrase>> index() {
        Map<String, List<Phrase>> index = new HashMap<>();
        PHRASES.forEach((meaning, list) -> {
            for (String text : list.split(",", -1)) {
                List<String> words = List.of(text.replace("=", "").strip().split(" ", -1));
                index.computeIfAbsent(words.get(0), unused -> new ArrayList<>())
                        .add(new Phrase(meaning, words, text.contains("=")));
            }
        });
        return index;
    }
}
