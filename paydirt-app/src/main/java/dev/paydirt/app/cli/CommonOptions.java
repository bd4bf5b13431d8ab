package dev.paydirt.app.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that every command takes, before or after its name. */
public final class CommonOptions {
    @Option(
            names = "--db",
            paramLabel = "STORE",
            scope = CommandLine.ScopeType.INHERIT,
            description = "A SQLite path or a postgresql:// URL (default: PAYDIRT_DB, else your data directory).")
    private @Nullable String db;

    @Option(
            names = "--goal",
            paramLabel = "FILE",
            scope = CommandLine.ScopeType.INHERIT,
            description = "The goal file (default: paydirt.yml here, else in your config directory).")
    private @Nullable String goal;

    @Option(
            names = "--api-url",
            paramLabel = "URL",
            scope = CommandLine.ScopeType.INHERIT,
            description = "GitHub's API (default: GITHUB_API_URL, else GH_HOST, else github.com).")
    private @Nullable String apiUrl;

    public @Nullable String db() {
        return db;
    }

    public @Nullable String goal() {
        return goal;
    }

    public @Nullable String apiUrl() {
        return apiUrl;
    }
}
