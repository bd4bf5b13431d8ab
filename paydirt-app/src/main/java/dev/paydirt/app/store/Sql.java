package dev.paydirt.app.store;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One transaction's access to the store.
 *
 * <pre>{@code
 * sql.query("SELECT id FROM repo WHERE name = :name").bind("name", name).first(row -> row.getLong("id"));
 * }</pre>
 */
public final class Sql {
    private static final int ROWS_PER_FETCH = 2000;

    private final Backend backend;
    private final Statements statements;

    /** Turns the current row into a value. */
    @FunctionalInterface
    public interface RowMapper<T> {
        T map(ResultSet row) throws SQLException;
    }

    /** Takes the current row. */
    @FunctionalInterface
    public interface RowConsumer {
        void accept(ResultSet row) throws SQLException;
    }

    Sql(Backend backend, Statements statements) {
        this.backend = backend;
        this.statements = statements;
    }

    public Dialect dialect() {
        return backend.dialect();
    }

    /** Starts any statement, reading or writing, with {@code :name} parameters. */
    public Query query(String text) {
        return new Query(NamedSql.of(text));
    }

    /** Keeps out other writers that take the same lock, until the transaction ends. SQLite has one writer anyway. */
    public void lock(String name) {
        if (dialect() == Dialect.POSTGRESQL) {
            query("SELECT pg_advisory_xact_lock(hashtext(current_schema()), hashtext(:name))")
                    .bind("name", name)
                    .forEach(row -> {});
        }
    }

    /** Runs statements separated by semicolons, with no parameters. */
    public void script(String text) {
        try (Statement statement = statements.connection().createStatement()) {
            statement.executeUpdate(text);
        } catch (SQLException e) {
            throw backend.explain(e);
        }
    }

    /** Reads a column that may be NULL. */
    public static @Nullable Long longOrNull(ResultSet row, String column) throws SQLException {
        long value = row.getLong(column);
        return row.wasNull() ? null : value;
    }

    /** A statement and its values. It may be bound and run again and again. */
    public final class Query {
        private final NamedSql sql;
        private final Map<String, @Nullable Object> values = new HashMap<>();
        private final List<List<@Nullable Object>> batch = new ArrayList<>();

        private Query(NamedSql sql) {
            this.sql = sql;
        }

        /** Binds a String, Integer, Long, Double, Boolean, byte[] or null. */
        public Query bind(String name, @Nullable Object value) {
            // PostgreSQL cannot store NUL in text, and both engines must hold the same.
            values.put(name, value instanceof String text ? text.replace('\0', '\uFFFD') : value);
            return this;
        }

        /** Runs a statement that returns no rows, and returns how many it changed. */
        public int run() {
            return with(statement -> {
                set(statement, arguments());
                return statement.executeUpdate();
            });
        }

        /** Streams the rows. */
        public void forEach(RowConsumer consumer) {
            with(statement -> {
                set(statement, arguments());
                statement.setFetchSize(ROWS_PER_FETCH);
                try (ResultSet rows = statement.executeQuery()) {
                    while (rows.next()) {
                        consumer.accept(rows);
                    }
                }
                return true;
            });
        }

        public <T> List<T> list(RowMapper<T> mapper) {
            List<T> all = new ArrayList<>();
            forEach(row -> all.add(mapper.map(row)));
            return all;
        }

        public <T> Optional<T> first(RowMapper<T> mapper) {
            return with(statement -> {
                set(statement, arguments());
                try (ResultSet rows = statement.executeQuery()) {
                    return rows.next() ? Optional.ofNullable(mapper.map(rows)) : Optional.empty();
                }
            });
        }

        /** The first column of a query that always has a row, such as a count. */
        public long number() {
            return first(row -> row.getLong(1)).orElseThrow();
        }

        /** Keeps the values bound so far for {@link #runBatch}. They stay bound. */
        public Query addBatch() {
            batch.add(arguments());
            return this;
        }

        /** Runs the statement once for each {@link #addBatch}, and returns how many rows each changed. */
        public int[] runBatch() {
            if (batch.isEmpty()) {
                return new int[0];
            }
            return with(statement -> {
                for (List<@Nullable Object> arguments : batch) {
                    set(statement, arguments);
                    statement.addBatch();
                }
                batch.clear();
                return statement.executeBatch();
            });
        }

        private List<@Nullable Object> arguments() {
            List<@Nullable Object> arguments = new ArrayList<>(sql.names().size());
            for (String name : sql.names()) {
                Object value = values.get(name);
                if (value == null && !values.containsKey(name)) {
                    throw new IllegalStateException(":" + name + " is not bound in " + sql.jdbc());
                }
                arguments.add(value);
            }
            return arguments;
        }

        private <T> T with(Statements.Use<T> use) {
            return using(sql.jdbc(), use);
        }
    }

    private <T> T using(String jdbc, Statements.Use<T> use) {
        try {
            return statements.with(jdbc, use);
        } catch (SQLException e) {
            throw backend.explain(e);
        }
    }

    private static void set(PreparedStatement statement, List<@Nullable Object> arguments) throws SQLException {
        for (int i = 0; i < arguments.size(); i++) {
            statement.setObject(i + 1, arguments.get(i));
        }
    }
}
