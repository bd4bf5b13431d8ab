package dev.paydirt.bench.queue;

import dev.paydirt.app.store.Dialect;
import dev.paydirt.testing.PostgresServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Throw-away stores on one engine, with that engine's default durability. */
final class Stores implements AutoCloseable {
    private final Path folder;
    private final @Nullable PostgresServer server;

    Stores(Dialect dialect) throws IOException {
        server = dialect == Dialect.POSTGRESQL ? PostgresServer.start() : null;
        folder = Files.createTempDirectory("paydirt-queue");
    }

    /** The engines that the arguments name, or else both. */
    static List<Dialect> engines(List<String> args) {
        List<Dialect> named = Stream.of(Dialect.values())
                .filter(dialect -> args.contains(dialect.name().toLowerCase(Locale.ROOT)))
                .toList();
        return named.isEmpty() ? List.of(Dialect.values()) : named;
    }

    String fresh() {
        return server == null ? file(".db").toString() : server.newDatabase();
    }

    Path file(String ending) {
        return folder.resolve(UUID.randomUUID() + ending);
    }

    /** Returns whether there is a server to crash. */
    boolean crashServer() {
        if (server != null) {
            server.crashAndRestart();
        }
        return server != null;
    }

    @Override
    public void close() throws IOException {
        if (server != null) {
            server.close();
        }
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
    }
}
