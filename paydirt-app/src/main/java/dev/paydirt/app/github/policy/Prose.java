package dev.paydirt.app.github.policy;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts Markdown, reStructuredText or plain text into sentences, however its lines are wrapped. */
final class Prose {
    /** No rule is this long, and the bound keeps every later pattern linear in the size of the file. */
    private static final int LONGEST_SENTENCE = 700;

    private static final Pattern ITEM = Pattern.compile("(?:[-*+•]|\\d{1,3}[.)])\\s++(\\[[ xX]])?");
    private static final Pattern HEADING = Pattern.compile("(#{1,6}+|={1,6}+)\\s");
    private static final Pattern UNDERLINE = Pattern.compile("[-=~^*_]{3,}+");
    private static final Pattern MARGIN = Pattern.compile("^[>\\s]++");
    private static final Pattern LINK =
            Pattern.compile("!?\\[([^\\[\\]]{0,200}+)](?:\\([^()\\s]{0,500}+\\)|\\[[^\\[\\]]{0,80}+])");
    private static final Pattern MARKUP = Pattern.compile(
            "<!--|-->|</?[a-zA-Z][^<>]{0,200}+>|\\[![A-Z]{1,12}]|[*`]|(?<![\\p{L}\\d])_{1,3}|_{1,3}(?![\\p{L}\\d])");
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\p{Cc}\\p{Cf}]++");
    private static final Pattern END = Pattern.compile(
            "(?<=[.!?]|[.!?][\"”)])(?<!e\\.g\\.|i\\.e\\.|vs\\.|A\\.I\\.|incl\\.)(?!(?<=etc\\.|etc\\.\\)) [a-z]) ");

    /**
     * One sentence, without markup.
     *
     * @param leadIn the line or heading that introduces the list which it is an item of; else empty
     * @param headings the headings above it, joined
     */
    record Sentence(String text, String leadIn, String headings, boolean checkbox) {}

    private final List<Sentence> sentences = new ArrayList<>();
    private final StringBuilder block = new StringBuilder();
    private final NavigableMap<Integer, String> headings = new TreeMap<>();
    private String leadIn = "";
    private boolean inItem;
    private boolean checkbox;

    private Prose() {}

    static List<Sentence> sentences(String text) {
        Prose prose = new Prose();
        boolean inCode = false;
        for (String raw : text.replace("\uFEFF", "").lines().toList()) {
            String line = MARGIN.matcher(raw).replaceFirst("").strip();
            if (line.startsWith("```") || (line.startsWith("~~~") && (inCode || prose.block.isEmpty()))) {
                prose.endBlock();
                inCode = !inCode && line.indexOf("```", 3) < 0;
            } else if (!inCode) {
                prose.read(line);
            }
        }
        prose.endBlock();
        return prose.sentences;
    }

    private void read(String line) {
        Matcher heading = HEADING.matcher(line);
        Matcher item = ITEM.matcher(line);
        if (line.isEmpty()) {
            endBlock();
        } else if (UNDERLINE.matcher(line).matches()) {
            endHeading(line.startsWith("=") ? 1 : 2);
        } else if (heading.lookingAt()) {
            endBlock();
            block.append(line, heading.end(), line.length());
            endHeading(heading.group(1).length());
        } else if (item.lookingAt()) {
            endBlock();
            inItem = true;
            checkbox = item.group(1) != null;
            block.append(line, item.end(), line.length());
        } else if (line.startsWith("|")) {
            endBlock();
            block.append(line.replace('|', ' '));
        } else {
            block.append(' ').append(line);
        }
    }

    private void endHeading(int level) {
        String title = plain(block.substring(0, Math.min(block.length(), 120)));
        endBlock();
        if (!title.isEmpty()) {
            headings.tailMap(level, true).clear();
            headings.put(level, title);
            leadIn = title + ":";
        }
    }

    private void endBlock() {
        String text = plain(block.toString());
        if (!text.isEmpty()) {
            String above = String.join(" / ", headings.values());
            String[] parts = END.split(text, -1);
            for (int i = 0; i < parts.length; i++) {
                add(parts[i], inItem && i == 0 ? leadIn : "", above);
            }
            if (!inItem) {
                String last = parts[parts.length - 1];
                leadIn = last.endsWith(":") && last.length() <= LONGEST_SENTENCE / 3 ? last : "";
            }
        }
        block.setLength(0);
        inItem = false;
        checkbox = false;
    }

    private void add(String text, String introduction, String above) {
        // Overlapping pieces, so that a rule inside an endless line is whole in one of them.
        int from = 0;
        for (; text.length() - from > LONGEST_SENTENCE; from += LONGEST_SENTENCE * 3 / 4) {
            sentences.add(new Sentence(text.substring(from, from + LONGEST_SENTENCE), "", above, checkbox));
        }
        sentences.add(new Sentence(text.substring(from), introduction, above, checkbox));
    }

    private static String plain(String text) {
        String unmarked = MARKUP.matcher(LINK.matcher(text).replaceAll("$1")).replaceAll("");
        return SPACES.matcher(unmarked).replaceAll(" ").strip();
    }
}
