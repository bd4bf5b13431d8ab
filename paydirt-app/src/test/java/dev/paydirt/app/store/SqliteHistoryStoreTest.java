package dev.paydirt.app.store;

class SqliteHistoryStoreTest extends HistoryStoreContract {
    @Override
    Dialect dialect() {
        return Dialect.SQLITE;
    }
}
