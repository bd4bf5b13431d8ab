package dev.paydirt.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;

/**
 * The process's surroundings: its streams, environment and working directory.
 *
 * @param columns the width of the terminal on stdout; 0 if stdout is not a terminal
 * @param errIsTerminal whether progress may redraw a line
 */
public record Terminal(
        InputStream in,
        PrintStream out,
        PrintStream err,
        Map<String, String> env,
        Path workingDirectory,
        int columns,
        boolean errIsTerminal) {
    public static Terminal system() {
        return new Terminal(
                System.in,
                utf8(FileDescriptor.out),
                utf8(FileDescriptor.err),
                System.getenv(),
                Path.of("").toAbsolutePath(),
                Integer.getInteger("paydirt.columns", 0),
                Boolean.getBoolean("paydirt.progress"));
    }

    public void warn(String message) {
        err.println("warning: " + message);
        err.flush();
    }

    private static PrintStream utf8(FileDescriptor descriptor) {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(descriptor), 1 << 16), false, UTF_8);
    }
}
