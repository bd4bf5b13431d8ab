package dev.paydirt.engine.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives a stack trace a fingerprint that survives other line numbers, addresses and install folders. */
final class StackTraces {
    private static final int LONGEST_LINE = 400;
    private static final int FRAMES = 12;
    private static final Pattern FRAME = Pattern.compile(
            "at [^\\s(]++ ?\\([^)]*+\\)|at \\S{1,300}:\\d++|at [\\w.<> ]{1,100} \\(\\S++$|File \"[^\"]*+\", line \\d|#\\d{1,3}+ ++(?:0x|\\S++ \\()|\\d{1,3}+: ++(?:0x|\\w++::)|\\S{1,300}\\.go:\\d|(?:from )?\\S{1,300}\\.rb:\\d++:in ");
    private static final Pattern NOISE =
            Pattern.compile("0x\\p{XDigit}++|\\d++|(?<![^\\s\"(])[^\\s\"(]{0,200}[/\\\\]|\\s++");
    private static final Pattern FAILURE = Pattern.compile("Error|Exception|panic|fault|ssert");

    private StackTraces() {}

    static boolean isFrame(String stripped) {
        return !stripped.isEmpty()
                && stripped.length() <= LONGEST_LINE
                && (stripped.startsWith("at ")
                        || stripped.startsWith("File ")
                        || stripped.charAt(0) == '#'
                        || stripped.indexOf(':') > 0)
                && FRAME.matcher(stripped).lookingAt();
    }

    /** Returns 0 if there is no trace. The failure's own line counts, as one runtime's frames open many unrelated traces. */
    static int fingerprint(List<Markdown.Line> lines) {
        int hash = 0;
        int frames = 0;
        String failure = "";
        boolean afterFrames = false;
        for (int i = 0; i < lines.size(); i++) {
            String text = lines.get(i).text().strip();
            if (isFrame(text)) {
                if (frames == 0) {
                    afterFrames = text.startsWith("File ");
                    failure = i > 0 && !afterFrames ? failureIn(lines.get(i - 1).text()) : "";
                }
                if (frames++ < FRAMES) {
                    hash = 31 * hash + plain(text).hashCode();
                }
            } else if (afterFrames && failure.isEmpty()) {
                failure = failureIn(text);
            }
        }
        return frames >= 2 || (frames == 1 && !failure.isEmpty()) ? (31 * hash + failure.hashCode()) | 1 : 0;
    }

    private static String failureIn(String line) {
        String start = line.substring(0, Math.min(line.length(), LONGEST_LINE));
        Matcher failure = FAILURE.matcher(start);
        return failure.find() ? plain(start.substring(failure.start())) : "";
    }

    private static String plain(String line) {
        return NOISE.matcher(line).replaceAll("");
    }
}
