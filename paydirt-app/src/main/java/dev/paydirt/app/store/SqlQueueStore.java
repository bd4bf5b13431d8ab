package dev.paydirt.app.store;

import dev.paydirt.app.service.queue.QueueLedger;
import dev.paydirt.app.service.queue.QueueReader;
import dev.paydirt.app.service.queue.QueueStore;
import java.util.function.Function;

/** The queue in a {@link Database}. */
public final class SqlQueueStore implements QueueStore {
    /** Row locks cannot hold a cap that spans rows, so every change takes this one lock. */
    static final String LOCK = "portfolio";

    private final Database database;

    public SqlQueueStore(Database database) {
        this.database = database;
    }

    @Override
    public <T> T read(Function<QueueReader, T> work) {
        return database.read(sql -> work.apply(new SqlQueueReader(sql)));
    }

    @Override
    public <T> T change(Function<QueueLedger, T> work) {
        return database.write(sql -> {
            sql.lockBriefly(LOCK);
            SqlQueueLedger ledger = new SqlQueueLedger(sql);
            T result = work.apply(ledger);
            ledger.beforeReading();
            return result;
        });
    }
}
