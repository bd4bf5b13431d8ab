package dev.paydirt.app.store;

import dev.paydirt.app.service.PaydirtException;
import java.sql.SQLException;

/** What differs between the engines: connections, the start of a transaction, and the meaning of errors. */
interface Backend extends AutoCloseable {
    /** An open transaction. Closing it rolls back whatever was not committed. */
    interface Transaction extends AutoCloseable {
        Statements statements();

        void commit() throws SQLException;

        @Override
        void close() throws SQLException;
    }

    Dialect dialect();

    /** Where the store is, with no password. */
    String location();

    Transaction begin(boolean write) throws SQLException;

    /** The number of migrations applied; 0 for a store that is still empty. */
    int version(Sql sql);

    void setVersion(Sql sql, int version);

    /** Throws if the store is damaged anywhere. A server looks after its own files. */
    default void verify(Sql sql) {}

    PaydirtException explain(SQLException error);

    @Override
    void close();
}
