package dev.paydirt.engine.text;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The distinct content words of a text, stemmed and hashed, in ascending order. */
public final class Terms {
    public static final Terms NONE = new Terms(new int[0]);

    private static final Set<String> STOP_WORDS = Set.of("""
            a about after all also am an and any are as at be because been before being but by can could did do does doing for from get gets had has have \
            how i if in into is it its just like me more my no not of on one only or other our out should so some such than that the their them then there \
            these they this to too up us use used using very was we were what when where which while who why will with would you your bug issue feature \
            request please thanks""".split(" ", -1));

    private final int[] hashes;

    /** Takes ownership of hashes that are already distinct and ascending. */
    public Terms(int[] hashes) {
        this.hashes = hashes;
    }

    /** Keeps the first {@code most} distinct terms. Scripts without spaces give one term per pair of characters. */
    static Terms of(List<String> texts, int most) {
        Set<Integer> found = new HashSet<>();
        for (String text : texts) {
            int i = 0;
            while (i < text.length() && found.size() < most) {
                int end = i;
                while (end < text.length() && isWordPart(text.charAt(end))) {
                    end++;
                }
                if (end > i) {
                    String word = text.substring(i, end).toLowerCase(Locale.ROOT);
                    if (!STOP_WORDS.contains(word) && (word.length() > 1 || Character.isDigit(word.charAt(0)))) {
                        found.add(stem(word).hashCode());
                    }
                } else if (i + 1 < text.length() && isUnspaced(text.charAt(i)) && isUnspaced(text.charAt(i + 1))) {
                    found.add(text.charAt(i) << 16 | text.charAt(i + 1));
                }
                i = Math.max(end, i + 1);
            }
        }
        return new Terms(found.stream().mapToInt(Integer::intValue).sorted().toArray());
    }

    public int size() {
        return hashes.length;
    }

    public int get(int index) {
        return hashes[index];
    }

    public boolean sameAs(Terms other) {
        return Arrays.equals(hashes, other.hashes);
    }

    private static boolean isWordPart(char c) {
        return c == '_' || (Character.isLetterOrDigit(c) && !isUnspaced(c));
    }

    private static boolean isUnspaced(char c) {
        return (c >= 0x3040 && c <= 0x9fff) || (c >= 0x0e00 && c <= 0x0e7f);
    }

    private static String stem(String word) {
        for (String ending : List.of("ing", "ed", "es", "s", "e")) {
            if (word.length() >= ending.length() + 3 && word.endsWith(ending) && !word.endsWith("ss")) {
                return word.substring(0, word.length() - ending.length());
            }
        }
        return word;
    }
}
