package dev.paydirt.engine.text;

import java.util.Locale;

/** A pattern in which {@code *} stands for any text, slashes too. Case is ignored. */
public final class Glob {
    private Glob() {}

    public static boolean matches(String glob, String text) {
        String[] parts = glob.toLowerCase(Locale.ROOT).split("\\*", -1);
        String subject = text.toLowerCase(Locale.ROOT);
        if (parts.length == 1) {
            return subject.equals(parts[0]);
        }
        if (!subject.startsWith(parts[0])) {
            return false;
        }
        int from = parts[0].length();
        for (int i = 1; i < parts.length - 1; i++) {
            int at = subject.indexOf(parts[i], from);
            if (at < 0) {
                return false;
            }
            from = at + parts[i].length();
        }
        String last = parts[parts.length - 1];
        return subject.length() - last.length() >= from && subject.endsWith(last);
    }

    /** As {@link #matches}; a folder also stands for all that is in it, and a double star for no folder at all. */
    public static boolean matchesPath(String glob, String path) {
        String pattern = glob.replaceFirst("^\\.?/", "");
        return matches(pattern, path)
                || matches(pattern.replace("**/", ""), path)
                || matches(pattern + (pattern.endsWith("/") ? "*" : "/*"), path);
    }
}
