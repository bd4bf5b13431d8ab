package dev.paydirt.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Splits a line into sentences of lower-case words, with contractions spelt out. Each starts with {@code ^}; a question
 * ends with {@code ?}. Code, links, references and mentions become one placeholder word each.
 */
final class Sentences {
    static final String START = "^";
    static final String QUESTION = "?";

    private static final Map<String, List<String>> SPELT_OUT = Map.ofEntries(
            Map.entry("can't", List.of("can", "not")),
            Map.entry("cant", List.of("can", "not")),
            Map.entry("cannot", List.of("can", "not")),
            Map.entry("won't", List.of("will", "not")),
            Map.entry("wont", List.of("will", "not")),
            Map.entry("dont", List.of("do", "not")),
            Map.entry("doesnt", List.of("does", "not")),
            Map.entry("im", List.of("i", "am")),
            Map.entry("ive", List.of("i", "have")),
            Map.entry("wanna", List.of("want", "to")),
            Map.entry("gonna", List.of("going", "to")),
            Map.entry("lemme", List.of("let", "me")),
            Map.entry("prs", List.of("pr")),
            Map.entry("pls", List.of("please")),
            Map.entry("plz", List.of("please")));
    private static final Map<String, String> ENDINGS =
            Map.of("ll", "will", "d", "would", "m", "am", "ve", "have", "re", "are", "s", "is");

    private final String line;
    private final List<List<String>> sentences = new ArrayList<>();
    private List<String> words = new ArrayList<>(List.of(START));

    private Sentences(String line) {
        this.line = line;
    }

    static List<List<String>> of(String line) {
        return new Sentences(line).split();
    }

    private List<List<String>> split() {
        int i = 0;
        while (i < line.length()) {
            char c = line.charAt(i);
            boolean beforeWord = (c == '#' || c == '@' || c == '.')
                    && i + 1 < line.length()
                    && Character.isLetterOrDigit(line.charAt(i + 1));
            if (c == '`' && line.indexOf('`', i + 1) > 0) {
                words.add("_code");
                i = line.indexOf('`', i + 1) + 1;
            } else if (c == 'h' && (line.startsWith("http://", i) || line.startsWith("https://", i))) {
                words.add("_link");
                i = skipLink(i);
            } else if ((c == '#' || c == '@') && beforeWord) {
                words.add(c == '#' ? "_ref" : "_user");
                i = endOfWord(i + 1, c == '@');
            } else if (Character.isLetterOrDigit(c)) {
                int end = endOfWord(i, false);
                if (i == 1 && line.charAt(0) == '/') {
                    words.add("_command");
                }
                addWord(line.substring(i, end).toLowerCase(Locale.ROOT).replace('\u2019', '\''));
                i = end;
            } else {
                if (c == '?' || c == '\uff1f') {
                    words.add(QUESTION);
                }
                if ("?!;\uff1f\u3002".indexOf(c) >= 0 || (c == '.' && !beforeWord)) {
                    endSentence();
                }
                i++;
            }
        }
        endSentence();
        return sentences;
    }

    private int skipLink(int from) {
        int end = from;
        while (end < line.length() && !Character.isWhitespace(line.charAt(end))) {
            end++;
        }
        return line.charAt(end - 1) == '.' || line.charAt(end - 1) == '?' ? end - 1 : end;
    }

    private int endOfWord(int from, boolean login) {
        int end = from;
        while (end < line.length()) {
            char c = line.charAt(end);
            if (c >= 'a' && c <= 'z') {
                end++;
                continue;
            }
            boolean joins = c == '\'' || c == '\u2019' || c == '_' || (login && c == '-');
            if (!Character.isLetterOrDigit(c)
                    && !(joins && end + 1 < line.length() && Character.isLetterOrDigit(line.charAt(end + 1)))) {
                break;
            }
            end++;
        }
        return end;
    }

    private void addWord(String word) {
        List<String> speltOut = SPELT_OUT.get(word);
        int apostrophe = word.indexOf('\'');
        if (speltOut != null) {
            words.addAll(speltOut);
        } else if (word.endsWith("n't") && word.length() > 3) {
            words.add(word.substring(0, word.length() - 3));
            words.add("not");
        } else if (apostrophe > 0) {
            String stem = word.substring(0, apostrophe);
            words.add(stem);
            if (!stem.equals("pr")) {
                words.add(ENDINGS.getOrDefault(word.substring(apostrophe + 1), "_ending"));
            }
        } else if (word.startsWith("request") && words.get(words.size() - 1).equals("pull")) {
            words.set(words.size() - 1, "pr");
        } else {
            words.add(word);
        }
    }

    private void endSentence() {
        if (words.size() > 1) {
            sentences.add(words);
            words = new ArrayList<>(List.of(START));
        }
    }
}
