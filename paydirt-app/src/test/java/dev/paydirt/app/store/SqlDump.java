package dev.paydirt.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HexFormat;
import java.util.StringJoiner;

/** A store as one SQL script, which is loaded without any of the program's code. */
final class SqlDump {
    private SqlDump() {}

    static String of(String location) {
        try (Database database = Database.open(location)) {
            return database.read(SqlDump::script);
        }
    }

    static void load(String script, Dialect dialect, String location) throws SQLException {
        String url = dialect == Dialect.SQLITE
                ? "jdbc:sqlite:" + location
                : "jdbc:" + location.replace("paydirt@", "") + "?user=paydirt";
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(script);
        }
    }

    private static String script(Sql sql) {
        boolean sqlite = sql.dialect() == Dialect.SQLITE;
        StringBuilder script = new StringBuilder("BEGIN;\n");
        for (String name : Migrator.MIGRATIONS) {
            script.append(Migrator.script(sql.dialect(), name)
                            .replaceAll("(?m)^--.*", "")
                            .replaceAll("\\s+", " ")
                            .strip()
                            .replace("; ", ";\n"))
                    .append('\n');
        }
        script.append("DELETE FROM portfolio;\n");
        for (String table : StoreCopy.tables()) {
            assertThat(sql.query("SELECT count(*) FROM " + table).number())
                    .as("sample rows in %s", table)
                    .isPositive();
            sql.query("SELECT * FROM " + table).forEach(row -> {
                StringJoiner values = new StringJoiner(", ", "INSERT INTO " + table + " VALUES (", ");\n");
                for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) {
                    values.add(literal(row.getObject(i), sqlite));
                }
                script.append(values);
            });
        }
        int version = Migrator.MIGRATIONS.size();
        if (sqlite) {
            script.append("PRAGMA application_id = %d;\nPRAGMA user_version = %d;\n"
                    .formatted(sql.query("PRAGMA application_id").number(), version));
        } else {
            sql.query("SELECT sequencename, last_value FROM pg_sequences ORDER BY 1")
                    .forEach(row -> script.append(
                            "ALTER SEQUENCE %s RESTART WITH %d;\n".formatted(row.getString(1), row.getLong(2) + 1)));
            script.append(
                    "CREATE TABLE paydirt_schema (version INTEGER PRIMARY KEY);\nINSERT INTO paydirt_schema VALUES (%d);\n"
                            .formatted(version));
        }
        return script.append("COMMIT;\n").toString();
    }

    private static String literal(Object value, boolean sqlite) {
        if (value instanceof byte[] bytes) {
            return (sqlite ? "X'" : "'\\x") + HexFormat.of().formatHex(bytes) + "'";
        }
        return value instanceof String text ? "'" + text.replace("'", "''") + "'" : String.valueOf(value);
    }
}
