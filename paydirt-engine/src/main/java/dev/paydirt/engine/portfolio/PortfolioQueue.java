package dev.paydirt.engine.portfolio;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An immutable queue with one bucket per repository. Buckets, and the items in each, keep the order in which they
 * arrived. Every change returns a new queue and leaves the old one intact.
 */
public final class PortfolioQueue {
    private static final PortfolioQueue EMPTY =
            new PortfolioQueue(new PersistentMap<>(String::hashCode), new PersistentMap<>(String::hashCode), 0, 0);

    private record Slot(PortfolioQueueItem item, long arrival) {}

    private final PersistentMap<String, Slot> slots;
    private final PersistentMap<String, Bucket> byRepo;
    private final long arrivals;
    private final int size;

    private PortfolioQueue(
            PersistentMap<String, Slot> slots, PersistentMap<String, Bucket> byRepo, long arrivals, int size) {
        this.slots = slots;
        this.byRepo = byRepo;
        this.arrivals = arrivals;
        this.size = size;
    }

    /** Returns the queue with no items. */
    public static PortfolioQueue empty() {
        return EMPTY;
    }

    /**
     * Adds an item at the end of its repository's bucket, in O(log n). A blank id or repository, or an id that is already
     * present, changes nothing.
     */
    public static PortfolioQueue enqueueItem(PortfolioQueue queue, PortfolioQueueItem item) {
        String repo = item.repoFullName();
        if (item.id().isEmpty() || repo.isEmpty() || queue.slots.get(item.id()) != null) {
            return queue;
        }
        long arrival = queue.arrivals;
        Bucket existing = queue.byRepo.get(repo);
        Bucket bucket = existing == null ? new Bucket(repo, arrival) : existing;
        return new PortfolioQueue(
                queue.slots.with(item.id(), new Slot(item, arrival)),
                queue.byRepo.with(repo, bucket.with(arrival, item)),
                arrival + 1,
                queue.size + 1);
    }

    /**
     * Removes an item, in O(log n). The id is trimmed; an unknown one changes nothing; a bucket that becomes empty
     * disappears.
     */
    public static PortfolioQueue dequeueItem(PortfolioQueue queue, String itemId) {
        Slot slot = queue.slots.get(itemId.strip());
        if (slot == null) {
            return queue;
        }
        String repo = slot.item().repoFullName();
        Bucket rest = requireNonNull(queue.byRepo.get(repo)).without(slot.arrival(), slot.item());
        return new PortfolioQueue(
                queue.slots.without(slot.item().id()),
                rest.isEmpty() ? queue.byRepo.without(repo) : queue.byRepo.with(repo, rest),
                queue.arrivals,
                queue.size - 1);
    }

    /**
     * Returns the queued items that may start now, in the order to start them. The queue is not changed.
     *
     * <p>Items in progress count against both caps. Each pick takes the first queued item of the bucket with the lowest
     * load (in progress plus picked so far), ties going to the earlier bucket. It never picks from the same bucket twice
     * running while another has an eligible item. Making k picks from r repositories takes O(r + k log r), beside one
     * descent into each bucket that is picked from.
     */
    public static List<PortfolioQueueItem> nextEligibleItems(PortfolioQueue queue, PortfolioCaps caps) {
        return nextEligibleItems(queue, caps, null);
    }

    /**
     * As {@link #nextEligibleItems(PortfolioQueue, PortfolioCaps)}, given the repository that was served last, so that
     * no repository is picked twice running from one call to the next either.
     */
    public static List<PortfolioQueueItem> nextEligibleItems(
            PortfolioQueue queue, PortfolioCaps caps, @Nullable String lastServedRepo) {
        return Selection.pick(
                queue.byRepo.values(), caps, lastServedRepo == null ? "" : PortfolioQueueItem.repoKey(lastServedRepo));
    }

    /** Returns the number of items, in both states. */
    public int size() {
        return size;
    }

    /** Returns a copy of the items by repository, in bucket order. */
    public Map<String, List<PortfolioQueueItem>> buckets() {
        List<Slot> all = new ArrayList<>();
        slots.values().forEach(all::add);
        all.sort(Comparator.comparingLong((Slot slot) ->
                        requireNonNull(byRepo.get(slot.item().repoFullName())).arrival())
                .thenComparingLong(Slot::arrival));
        return Collections.unmodifiableMap(all.stream()
                .map(Slot::item)
                .collect(Collectors.groupingBy(
                        PortfolioQueueItem::repoFullName, LinkedHashMap::new, Collectors.toUnmodifiableList())));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PortfolioQueue queue
                && List.copyOf(buckets().values())
                        .equals(List.copyOf(queue.buckets().values()));
    }

    @Override
    public int hashCode() {
        return buckets().hashCode();
    }

    @Override
    public String toString() {
        return "PortfolioQueue" + buckets();
    }
}
