package dev.paydirt.engine.portfolio;

/** One repository's items, keyed by when they arrived. The two states stand apart so that a pick skips nothing. */
record Bucket(
        String repo,
        long arrival,
        PersistentMap<Long, PortfolioQueueItem> queued,
        PersistentMap<Long, PortfolioQueueItem> inProgress) {
    Bucket(String repo, long arrival) {
        this(repo, arrival, new PersistentMap<>(), new PersistentMap<>());
    }

    Bucket with(long itemArrival, PortfolioQueueItem item) {
        return item.state() == PortfolioQueueItem.State.QUEUED
                ? new Bucket(repo, arrival, queued.with(itemArrival, item), inProgress)
                : new Bucket(repo, arrival, queued, inProgress.with(itemArrival, item));
    }

    Bucket without(long itemArrival) {
        return new Bucket(repo, arrival, queued.without(itemArrival), inProgress.without(itemArrival));
    }

    boolean isEmpty() {
        return queued.size() + inProgress.size() == 0;
    }
}
