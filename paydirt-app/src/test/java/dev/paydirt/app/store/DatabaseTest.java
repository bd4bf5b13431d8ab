package dev.paydirt.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.paydirt.app.service.PaydirtException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DatabaseTest {
    @TempDir
    Path dir;

    private Database withNotes(Dialect dialect) {
        Database database = TestStores.open(dialect, dir);
        database.update(sql -> sql.script("CREATE TABLE note (id BIGINT PRIMARY KEY, body TEXT)"));
        return database;
    }

    private static long notes(Database database) {
        return database.read(sql -> sql.query("SELECT count(*) FROM note").number());
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void bindsByNameAndLeavesQuotedColonsAlone(Dialect dialect) {
        try (Database database = withNotes(dialect)) {
            database.update(sql -> sql.query("INSERT INTO note VALUES (:id, :body)")
                    .bind("id", 1)
                    .bind("body", "a\0b")
                    .addBatch()
                    .bind("id", 2L)
                    .bind("body", null)
                    .addBatch()
                    .runBatch());
            List<String> bodies = database.read(
                    sql -> sql.query("SELECT coalesce(body, ':none') FROM note WHERE id IN (:id, :id + 1) ORDER BY id")
                            .bind("id", 1)
                            .list(row -> row.getString(1)));
            assertThat(bodies).containsExactly("a\uFFFDb", ":none");
        }
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void aFailedWriteLeavesNothingEvenFromANestedOne(Dialect dialect) {
        try (Database database = withNotes(dialect)) {
            assertThatThrownBy(() -> database.update(sql -> {
                        database.update(inner ->
                                inner.query("INSERT INTO note VALUES (1, 'a')").run());
                        sql.query("INSERT INTO note VALUES (1, 'b')").run();
                    }))
                    .isInstanceOf(PaydirtException.class);
            assertThat(notes(database)).isZero();
        }
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void aReaderDoesNotWaitForAWriter(Dialect dialect) {
        try (Database database = withNotes(dialect)) {
            database.update(sql -> {
                sql.query("INSERT INTO note VALUES (1, 'a')").run();
                assertThat(CompletableFuture.supplyAsync(() -> notes(database))
                                .orTimeout(30, TimeUnit.SECONDS)
                                .join())
                        .isZero();
            });
            assertThat(notes(database)).isOne();
        }
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void eightOpenersOfANewStoreAllSucceed(Dialect dialect) throws Exception {
        String location = TestStores.fresh(dialect, dir);
        CyclicBarrier start = new CyclicBarrier(8);
        Callable<Dialect> open = () -> {
            start.await();
            try (Database database = Database.open(location)) {
                return database.dialect();
            }
        };
        ExecutorService threads = Executors.newFixedThreadPool(8);
        for (Future<Dialect> opened : threads.invokeAll(Collections.nCopies(8, open))) {
            assertThat(opened.get()).isEqualTo(dialect);
        }
        threads.shutdown();
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void aNewerStoreIsRefused(Dialect dialect) {
        String location = TestStores.fresh(dialect, dir);
        try (Database database = Database.open(location)) {
            database.update(sql -> sql.script(
                    dialect == Dialect.SQLITE ? "PRAGMA user_version = 99" : "INSERT INTO paydirt_schema VALUES (99)"));
        }
        assertThatThrownBy(() -> Database.open(location)).hasMessageContaining("newer Paydirt");
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void aWriterWaitsForAnotherInsteadOfFailing(Dialect dialect) {
        String location = TestStores.fresh(dialect, dir);
        try (Database slow = Database.open(location);
                Database waiting = Database.open(location)) {
            slow.update(sql -> sql.script("CREATE TABLE note (id BIGINT)"));
            CompletableFuture<Long> seen = slow.write(sql -> {
                sql.lock("notes");
                CompletableFuture<Long> other = CompletableFuture.supplyAsync(() -> waiting.write(inner -> {
                    inner.lock("notes");
                    return notes(waiting);
                }));
                assertThatThrownBy(() -> other.get(300, TimeUnit.MILLISECONDS)).isInstanceOf(TimeoutException.class);
                sql.query("INSERT INTO note VALUES (1)").run();
                return other;
            });
            assertThat(seen.join()).isOne();
        }
    }

    @Test
    void aServerThatHangsUpIsUnreachable() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            CompletableFuture<String> message = CompletableFuture.supplyAsync(() -> Database.open(
                            "postgres://u:hunter2@localhost:" + server.getLocalPort() + "/d?sslmode=disable"))
                    .handle((database, error) -> error.getCause().getMessage());
            server.accept().close();
            assertThat(message.orTimeout(30, TimeUnit.SECONDS).join())
                    .contains("cannot be reached")
                    .doesNotContain("hunter2");
        }
    }

    @Test
    void otherFilesAreRefusedUntouched() throws Exception {
        Path theirs = dir.resolve("theirs.db");
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + theirs);
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE recipes (name TEXT)");
        }
        byte[] before = Files.readAllBytes(theirs);
        Path text = Files.writeString(dir.resolve("notes.txt"), "remember the milk");

        assertThatThrownBy(() -> Database.open(theirs.toString())).hasMessageContaining("another program's database");
        assertThatThrownBy(() -> Database.open(text.toString())).hasMessageContaining("is not a database");
        assertThat(theirs).hasBinaryContent(before);
        assertThat(text).hasContent("remember the milk");
    }

    @Test
    void aPathMayHoldAnyCharacter() {
        Path file = dir.resolve("new folder/what?mode=ro#100%.db");
        try (Database database = Database.open(file.toString())) {
            String mode = database.read(sql -> sql.query("PRAGMA journal_mode")
                    .first(row -> row.getString(1))
                    .orElseThrow());
            assertThat(mode).isEqualTo("wal");
        }
        assertThat(file).isNotEmptyFile();
    }

    @Test
    void aFullDiskSaysSoAndKeepsWhatWasStored() {
        try (Database database = withNotes(Dialect.SQLITE)) {
            database.update(sql -> sql.query("INSERT INTO note VALUES (1, 'a')").run());
            assertThatThrownBy(() -> database.update(sql -> {
                        sql.script("PRAGMA max_page_count = 1");
                        sql.query("INSERT INTO note VALUES (2, :body)")
                                .bind("body", "x".repeat(100_000))
                                .run();
                    }))
                    .hasMessageContaining("disk is full");
            assertThat(notes(database)).isOne();
        }
    }

    @Test
    void aPasswordIsInNoMessage() {
        String url = TestStores.fresh(Dialect.POSTGRESQL, dir);
        for (String password : List.of("hunter2", "p@hunter2", "12/hunter2", "12?hunter2", "hunter2%")) {
            assertThatThrownBy(() -> Database.open(url.replace("paydirt@", "paydirt:" + password + "@") + "_missing"))
                    .isInstanceOf(PaydirtException.class)
                    .hasMessageNotContaining("hunter2");
        }
        assertThatThrownBy(() -> Database.open(url + "_missing")).hasMessageContaining("createdb");
    }

    @Test
    void connectionSettingsAreNeitherAFileNameNorEchoed() {
        for (String typed :
                List.of("host=db user=ann password=s3cret", "postgresql//ann:s3cret@db/x", "ann:s3cret@db/x")) {
            assertThatThrownBy(() -> StoreLocation.resolve(typed, Map.of(), dir))
                    .hasMessageContaining("postgresql://")
                    .hasMessageNotContaining("s3cret");
        }
        assertThat(StoreLocation.resolve("postgres/ann@work/host=a.db", Map.of(), dir))
                .endsWith("host=a.db");
    }

    @Test
    void theDefaultPlaceFollowsEachSystem() {
        Map<String, String> home = Map.of("HOME", "/h", "LOCALAPPDATA", "/local");
        assertThat(StoreLocation.dataDirectory(home, "Linux")).isEqualTo(Path.of("/h/.local/share"));
        assertThat(StoreLocation.dataDirectory(home, "Mac OS X")).isEqualTo(Path.of("/h/Library/Application Support"));
        assertThat(StoreLocation.dataDirectory(home, "Windows 11")).isEqualTo(Path.of("/local"));
        assertThat(StoreLocation.resolve(null, Map.of("XDG_DATA_HOME", "/x"), dir))
                .isEqualTo("/x/paydirt/paydirt.db");
        assertThat(StoreLocation.resolve(null, Map.of("PAYDIRT_DB", "a.db"), dir))
                .isEqualTo(dir.resolve("a.db").toString());
        assertThat(StoreLocation.resolve("b.db", Map.of("PAYDIRT_DB", "a.db"), dir))
                .endsWith("b.db");
        assertThatThrownBy(() -> StoreLocation.resolve("mysql://u:secret@h/d", Map.of(), dir))
                .hasMessageContaining("mysql")
                .hasMessageNotContaining("secret");
    }
}
