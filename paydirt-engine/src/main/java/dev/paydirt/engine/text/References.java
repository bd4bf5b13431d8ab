package dev.paydirt.engine.text;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds references and what the words just before each make of it. As on GitHub, a keyword binds one reference only. */
final class References {
    private static final int MOST = 200;
    private static final int LEAD_IN = 40;
    private static final String NAME = "[\\w.-]{1,100}+/[\\w.-]{1,100}+";
    private static final Pattern REFERENCE = Pattern.compile("(?<![\\w&/.-])(?:https?://[\\w.:-]{1,100}+/(" + NAME
            + ")/(?:issues|pull)/|(" + NAME + ")?#|(?i:gh-))(\\d{1,9}+)(?![a-zA-Z_])");
    private static final Pattern KEYWORD = Pattern.compile(
            "(?i)\\b(?:(close[sd]?|fix(?:e[sd])?|resolve[sd]?)|((?<!not |longer |n't |was )(?:blocked (?:by|on)|depends on))|((?<!not a |n't a |not )dup(?:e|licates?)?(?: of)?))[*_]{0,2}:?[*_]{0,2}\\s{0,4}[\\[<]?$");
    private static final Pattern CODE_SPAN = Pattern.compile("`[^`]{1,200}+`");

    private References() {}

    static List<Reference> in(List<Markdown.Line> lines) {
        Set<Reference> found = new LinkedHashSet<>();
        for (Markdown.Line line : lines) {
            String raw = line.text();
            if (line.kind() == Markdown.Kind.CODE || !mayHoldOne(raw)) {
                continue;
            }
            String text = CODE_SPAN.matcher(raw).replaceAll("_");
            Matcher reference = REFERENCE.matcher(text);
            while (found.size() < MOST && reference.find()) {
                String repo = requireNonNullElse(reference.group(1), requireNonNullElse(reference.group(2), ""));
                Reference.Kind kind =
                        line.kind() == Markdown.Kind.QUOTE ? Reference.Kind.MENTIONS : kind(text, reference.start());
                found.add(new Reference(kind, repo.toLowerCase(Locale.ROOT), Integer.parseInt(reference.group(3))));
            }
        }
        return List.copyOf(found);
    }

    private static boolean mayHoldOne(String text) {
        return text.indexOf('#') >= 0
                || text.contains("/issues/")
                || text.contains("/pull/")
                || text.contains("GH-")
                || text.contains("gh-");
    }

    private static Reference.Kind kind(String text, int start) {
        Matcher keyword = KEYWORD.matcher(text)
                .region(Math.max(0, start - LEAD_IN), start)
                .useTransparentBounds(true);
        if (!keyword.find()) {
            return Reference.Kind.MENTIONS;
        }
        if (keyword.group(1) != null) {
            return Reference.Kind.CLOSES;
        }
        return keyword.group(2) != null ? Reference.Kind.BLOCKED_BY : Reference.Kind.DUPLICATE_OF;
    }
}
