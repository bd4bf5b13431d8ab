package dev.paydirt.app.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Copies a child's output, a whole line at a time so that parallel jobs do not mix within one. */
final class Relay {
    private static final int LONGEST_LINE = 1 << 16;

    /** A process that the command left behind may keep the pipe open for ever. */
    private static final Duration DRAIN = Duration.ofSeconds(2);

    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile String lastLine = "";

    private Relay() {}

    static Relay start(InputStream from, PrintStream to) {
        Relay relay = new Relay();
        Thread thread = new Thread(() -> relay.copy(from, to), "output");
        thread.setDaemon(true);
        thread.start();
        return relay;
    }

    private void copy(InputStream from, PrintStream to) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        byte[] chunk = new byte[8192];
        try (from) {
            for (int length = from.read(chunk); length >= 0; length = from.read(chunk)) {
                int start = 0;
                for (int i = 0; i < length; i++) {
                    if (chunk[i] == '\n' || line.size() + i - start >= LONGEST_LINE) {
                        line.write(chunk, start, i + 1 - start);
                        start = i + 1;
                        emit(line, to);
                    }
                }
                line.write(chunk, start, length - start);
                to.flush();
            }
        } catch (IOException ignored) {
            // The pipe is closed when the command is stopped.
        } finally {
            if (line.size() > 0) {
                line.write('\n');
                emit(line, to);
                to.flush();
            }
            ended.complete(true);
        }
    }

    private void emit(ByteArrayOutputStream line, PrintStream to) {
        to.write(line.toByteArray(), 0, line.size());
        String text = line.toString(UTF_8).strip();
        if (!text.isEmpty()) {
            lastLine = text;
        }
        line.reset();
    }

    /** Waits for the rest of an ended command's output. */
    void drain() {
        ended.completeOnTimeout(false, DRAIN.toMillis(), TimeUnit.MILLISECONDS).join();
    }

    /** The last line that was not blank. */
    String lastLine() {
        return lastLine;
    }
}
