package dev.paydirt.app.store;

class PostgresHistoryStoreTest extends HistoryStoreContract {
    @Override
    Dialect dialect() {
        return Dialect.POSTGRESQL;
    }
}
