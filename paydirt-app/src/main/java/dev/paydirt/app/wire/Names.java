package dev.paydirt.app.wire;

/** How names and values from a file are compared, and shown in an error. */
public final class Names {
    private static final int LONGEST_SHOWN = 60;

    private Names() {}

    /** Folds case, spacing and punctuation, so that "Created At", created_at and createdAt are one name. */
    public static String key(String name) {
        StringBuilder key = new StringBuilder(name.length());
        for (int i = 0; i < name.length(); i++) {
            char c = narrow(name.charAt(i));
            if (Character.isLetterOrDigit(c) || c == '#' || c == '+') {
                key.append(Character.toLowerCase(c));
            }
        }
        return key.toString();
    }

    /** Turns the full-width letters and digits of East Asian keyboards into ASCII. */
    public static String narrow(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = narrow(chars[i]);
        }
        return new String(chars);
    }

    private static char narrow(char c) {
        return c >= '！' && c <= '～' ? (char) (c - '！' + '!') : c;
    }

    /** Strips white space, also the no-break and zero-width kinds that come with pasted text. */
    public static String trim(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && isBlank(text.charAt(from))) {
            from++;
        }
        while (from < to && isBlank(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    /** Quotes a value for an error: short, on one line, and without terminal escapes. */
    public static String quote(String value) {
        return '"' + printable(value, LONGEST_SHOWN) + '"';
    }

    /** Cuts text to a length and blanks its control characters. */
    public static String printable(String text, int longest) {
        String cut = text.length() > longest ? text.substring(0, longest) + "..." : text;
        return cut.replaceAll("[\\p{Cc}\\p{Cf}]", " ");
    }

    private static boolean isBlank(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0xFEFF || c == 0x200B;
    }
}
