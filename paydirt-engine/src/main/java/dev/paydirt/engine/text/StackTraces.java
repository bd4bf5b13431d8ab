package dev.paydirt.engine.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives a stack trace a fingerprint that survives other line numbers, addresses and install folders. */
final class StackTraces {
    private static final int LONGEST_LINE = 400;
    private static final int FRAMES = 12;
    private static final int FAILURE_ABOVE = 3;

    /** The frames that print a backtrace are the same in every one. */
    private static final Pattern RUNTIME =
            Pattern.compile("[ <](?:std|core|alloc)::|/rustc/|rust_begin_unwind|/runtime/");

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
        int own = 0;
        String failure = "";
        boolean afterFrames = false;
        for (int i = 0; i < lines.size(); i++) {
            String text = lines.get(i).text().strip();
            if (isFrame(text)) {
                if (frames == 0) {
                    afterFrames = text.startsWith("File ");
                    for (int above = i - 1;
                            above >= Math.max(0, i - FAILURE_ABOVE) && !afterFrames && failure.isEmpty();
                            above--) {
                        failure = failureIn(lines.get(above));
                    }
                }
                if (!RUNTIME.matcher(text).find() && own++ < FRAMES) {
                    hash = 31 * hash + plain(text).hashCode();
                }
                frames++;
            } else if (afterFrames && failure.isEmpty()) {
                failure = failureIn(lines.get(i));
            }
        }
        return own >= 2 || (frames >= 1 && !failure.isEmpty()) ? (31 * hash + failure.hashCode()) | 1 : 0;
    }

    /** Prose that speaks of an error is not the error's own line. */
    private static String failureIn(Markdown.Line from) {
        String line = from.kind() == Markdown.Kind.CODE
                        || from.text().contains(": ")
                        || from.text().contains("panicked")
                ? from.text()
                : "";
        String start = line.substring(0, Math.min(line.length(), LONGEST_LINE));
        Matcher failure = FAILURE.matcher(start);
        return failure.find() ? plain(start.substring(failure.start())) : "";
    }

    private static String plain(String line) {
        return NOISE.matcher(line).replaceAll("");
    }
}
