package dev.paydirt.engine.portfolio;

/**
 * One repository's items. Only the queued ones are kept here, by when they arrived, so that a pick skips nothing.
 *
 * @param load how many are in progress
 */
record Bucket(String repo, long arrival, PersistentMap<Long, PortfolioQueueItem> queued, int load) {
    Bucket(String repo, long arrival) {
        this(repo, arrival, new PersistentMap<>(Long::longValue), 0);
    }

    Bucket with(long itemArrival, PortfolioQueueItem item) {
        return item.state() == PortfolioQueueItem.State.QUEUED
                ? new Bucket(repo, arrival, queued.with(itemArrival, item), load)
                : new Bucket(repo, arrival, queued, load + 1);
    }

    Bucket without(long itemArrival, PortfolioQueueItem item) {
        return item.state() == PortfolioQueueItem.State.QUEUED
                ? new Bucket(repo, arrival, queued.without(itemArrival), load)
                : new Bucket(repo, arrival, queued, load - 1);
    }

    boolean isEmpty() {
        return load == 0 && queued.isEmpty();
    }
}
