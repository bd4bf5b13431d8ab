package dev.paydirt.app.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One connection's prepared statements, kept for reuse. */
final class Statements {
    private static final int MOST_KEPT = 200;

    private final Connection connection;
    private final Map<String, PreparedStatement> idle = new HashMap<>();

    @FunctionalInterface
    interface Use<T> {
        T apply(PreparedStatement statement) throws SQLException;
    }

    Statements(Connection connection) {
        this.connection = connection;
    }

    Connection connection() {
        return connection;
    }

    /** The statement is lent out meanwhile, so that a query may run again inside its own loop. */
    <T> T with(String text, Use<T> use) throws SQLException {
        PreparedStatement cached = idle.remove(text);
        PreparedStatement statement = cached == null ? connection.prepareStatement(text) : cached;
        boolean kept = false;
        try {
            T result = use.apply(statement);
            kept = idle.size() < MOST_KEPT && idle.putIfAbsent(text, statement) == null;
            return result;
        } finally {
            if (!kept) {
                statement.close();
            }
        }
    }

    static void bind(PreparedStatement statement, List<@Nullable Object> arguments) throws SQLException {
        for (int i = 0; i < arguments.size(); i++) {
            statement.setObject(i + 1, arguments.get(i));
        }
    }

    void execute(String text) throws SQLException {
        with(text, PreparedStatement::execute);
    }
}
