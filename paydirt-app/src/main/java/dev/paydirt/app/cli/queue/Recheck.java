package dev.paydirt.app.cli.queue;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say when GitHub is asked before an item is handed out. */
final class Recheck {
    @Option(
            names = "--max-age",
            paramLabel = "DURATION",
            description = "Sync an item's repository first if its last sync is older (default: 15m).")
    private Duration maxAge = Duration.ofMinutes(15);

    @Option(names = "--offline", description = "Go by what is stored, however old.")
    private boolean offline;

    @Nullable
    Duration maxAge() {
        return offline ? null : maxAge;
    }
}
