package dev.paydirt.app.cli;

import java.util.List;
import java.util.regex.Pattern;

/** Takes passwords out of messages that may repeat what was typed. */
final class Secrets {
    private static final String MASK = "***";
    private static final Pattern PASSWORD_PARAMETER = Pattern.compile("(?i)(password=)[^&\\s']*+");

    private Secrets() {}

    /** Masks the password of every URL among {@code typed}, wherever {@code message} repeats it. */
    static String hide(String message, List<String> typed) {
        String hidden = message;
        for (String text : typed) {
            int scheme = text.indexOf(":/");
            int colon = text.indexOf(':', scheme + 1);
            int at = text.lastIndexOf('@');
            if (scheme >= 0 && colon >= 0 && colon < at) {
                hidden = hidden.replace(text.substring(colon, at + 1), ":" + MASK + "@");
            }
        }
        return PASSWORD_PARAMETER.matcher(hidden).replaceAll("$1" + MASK);
    }
}
