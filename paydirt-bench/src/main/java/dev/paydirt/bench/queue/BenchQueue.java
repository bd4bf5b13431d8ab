package dev.paydirt.bench.queue;

import dev.paydirt.app.service.Settings;
import dev.paydirt.app.service.queue.Backlog;
import dev.paydirt.app.service.queue.CapKeeper;
import dev.paydirt.app.service.queue.ClaimDesk;
import dev.paydirt.app.service.queue.Dispatcher;
import dev.paydirt.app.service.queue.QueueFollower;
import dev.paydirt.app.service.queue.QueueStore;
import dev.paydirt.app.service.queue.StoredUpstream;
import dev.paydirt.app.service.queue.Upstream;
import dev.paydirt.app.store.Database;
import dev.paydirt.app.store.SqlHistoryStore;
import dev.paydirt.app.store.SqlQueueStore;
import dev.paydirt.engine.model.RepoName;
import java.time.Clock;
import java.util.function.UnaryOperator;

/** The queue's services on one store, with no history behind them. */
final class BenchQueue implements AutoCloseable {
    private static final String NO_HISTORY = "nothing here was imported or synced";

    final Database database;
    final Dispatcher dispatcher;
    final ClaimDesk desk;
    final Backlog backlog;
    final CapKeeper caps;

    BenchQueue(String location) {
        this(location, UnaryOperator.identity());
    }

    BenchQueue(String location, UnaryOperator<QueueStore> wrap) {
        database = Database.open(location);
        QueueStore store = wrap.apply(new SqlQueueStore(database));
        Upstream upstream = new StoredUpstream(new SqlHistoryStore(database), () -> {
            throw new IllegalStateException(NO_HISTORY);
        });
        QueueFollower follower = new QueueFollower(store, upstream);
        dispatcher = new Dispatcher(
                store,
                Settings.NONE,
                follower,
                () -> {
                    throw new IllegalStateException(NO_HISTORY);
                },
                Clock.systemUTC());
        desk = new ClaimDesk(store, follower);
        backlog = new Backlog(store, upstream);
        caps = new CapKeeper(store);
    }

    static RepoName repo(int index) {
        return RepoName.parse("bench/repo" + index);
    }

    @Override
    public void close() {
        database.close();
    }
}
