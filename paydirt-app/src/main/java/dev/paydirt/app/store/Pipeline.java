package dev.paydirt.app.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Statements that travel to PostgreSQL together. Each still sees what was committed before it began. */
final class Pipeline {
    private record Entry(String jdbc, List<@Nullable Object> arguments, Sql.RowConsumer consumer) {}

    private final Statements statements;
    private final List<Entry> waiting = new ArrayList<>();

    Pipeline(Statements statements) {
        this.statements = statements;
    }

    void add(String jdbc, List<@Nullable Object> arguments, Sql.RowConsumer consumer) {
        waiting.add(new Entry(jdbc, arguments, consumer));
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    void send() throws SQLException {
        if (waiting.isEmpty()) {
            return;
        }
        List<Entry> entries = List.copyOf(waiting);
        waiting.clear();
        StringJoiner text = new StringJoiner(";\n");
        List<@Nullable Object> arguments = new ArrayList<>();
        for (Entry entry : entries) {
            text.add(entry.jdbc());
            arguments.addAll(entry.arguments());
        }
        statements.with(text.toString(), statement -> {
            Statements.bind(statement, arguments);
            boolean hasRows = statement.execute();
            for (Entry entry : entries) {
                if (hasRows) {
                    ResultSet rows = statement.getResultSet();
                    while (rows.next()) {
                        entry.consumer().accept(rows);
                    }
                }
                hasRows = statement.getMoreResults();
            }
            return true;
        });
    }
}
