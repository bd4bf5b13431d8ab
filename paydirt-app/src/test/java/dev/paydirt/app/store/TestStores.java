package dev.paydirt.app.store;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.paydirt.testing.PostgresServer;
import java.nio.file.Path;
import java.util.UUID;

/**
 * Fresh stores for tests. Use {@code @ParameterizedTest @EnumSource(Dialect.class)} to run on both engines. One
 * PostgreSQL server serves the whole JVM.
 */
public final class TestStores {
    private static PostgresServer server;

    private TestStores() {}

    /** A location for {@code --db} that holds nothing yet. */
    public static String fresh(Dialect dialect, Path tempDir) {
        return dialect == Dialect.SQLITE
                ? tempDir.resolve(UUID.randomUUID() + ".db").toString()
                : server().newDatabase();
    }

    /** A new, migrated store, which the caller closes. */
    public static Database open(Dialect dialect, Path tempDir) {
        return Database.open(fresh(dialect, tempDir));
    }

    private static synchronized PostgresServer server() {
        if (server == null) {
            assumeTrue(PostgresServer.isInstalled() || "true".equals(System.getenv("CI")), PostgresServer.INSTALL_HINT);
            server = PostgresServer.start("fsync=off", "full_page_writes=off");
        }
        return server;
    }
}
