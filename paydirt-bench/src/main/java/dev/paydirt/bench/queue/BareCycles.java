package dev.paydirt.bench.queue;

import dev.paydirt.app.store.Dialect;
import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** The least that a durable queue can do: one self-committing statement to claim and one to finish, on raw JDBC. */
final class BareCycles implements Cycles {
    private record Client(Connection connection, PreparedStatement claim, PreparedStatement done) {}

    private final List<Client> clients = new ArrayList<>();

    BareCycles(Dialect dialect, String location, int items, int workers) throws SQLException {
        boolean sqlite = dialect == Dialect.SQLITE;
        try (Connection connection = connect(sqlite, location);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate("CREATE TABLE job (id INTEGER PRIMARY KEY, state TEXT NOT NULL, worker TEXT)");
            statement.executeUpdate("CREATE INDEX job_queued ON job (id) WHERE state = 'queued'");
            statement.executeUpdate("WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < " + items
                    + ") INSERT INTO job SELECT i, 'queued', NULL FROM n");
            statement.executeUpdate("ANALYZE");
        }
        for (int i = 0; i < workers; i++) {
            Connection connection = connect(sqlite, location);
            clients.add(new Client(
                    connection,
                    connection.prepareStatement(
                            "UPDATE job SET state = 'in_progress', worker = 'w' WHERE id = (SELECT id FROM job WHERE state = 'queued' ORDER BY id LIMIT 1"
                                    + (sqlite ? "" : " FOR UPDATE SKIP LOCKED") + ") RETURNING id"),
                    connection.prepareStatement("UPDATE job SET state = 'done' WHERE id = ?")));
        }
    }

    /** With the same durability as Paydirt's store: WAL with a sync at each commit, or the server's defaults. */
    private static Connection connect(boolean sqlite, String location) throws SQLException {
        URI url = URI.create(sqlite ? "" : location);
        return sqlite
                ? DriverManager.getConnection(
                        "jdbc:sqlite:" + location + "?journal_mode=WAL&synchronous=FULL&busy_timeout=60000")
                : DriverManager.getConnection(
                        "jdbc:postgresql://" + url.getHost() + ":" + url.getPort() + url.getPath(),
                        url.getUserInfo(),
                        "");
    }

    @Override
    public void cycle(int worker) throws SQLException {
        Client client = clients.get(worker);
        try (ResultSet claimed = client.claim().executeQuery()) {
            if (!claimed.next()) {
                throw new IllegalStateException("the bare queue ran dry");
            }
            client.done().setInt(1, claimed.getInt(1));
        }
        client.done().executeUpdate();
    }

    @Override
    public void close() throws SQLException {
        for (Client client : clients) {
            client.connection().close();
        }
    }
}
