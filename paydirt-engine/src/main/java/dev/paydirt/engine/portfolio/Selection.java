package dev.paydirt.engine.portfolio;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;

/** One run of picks: a heap of the buckets that have room, lowest load first. */
final class Selection {
    private Selection() {}

    static List<PortfolioQueueItem> pick(Iterable<Bucket> buckets, PortfolioCaps caps, String servedLast) {
        long room = caps.globalWipCap();
        List<Cursor> open = new ArrayList<>();
        for (Bucket bucket : buckets) {
            room -= bucket.load();
            Cursor cursor = new Cursor(bucket, caps.capFor(bucket.repo()));
            if (cursor.isEligible()) {
                open.add(cursor);
            }
        }
        PriorityQueue<Cursor> heap = new PriorityQueue<>(open);
        List<PortfolioQueueItem> picked = new ArrayList<>();
        String last = servedLast;
        while (picked.size() < room && !heap.isEmpty()) {
            Cursor cursor = heap.remove();
            if (cursor.bucket.repo().equals(last) && !heap.isEmpty()) {
                Cursor other = heap.remove();
                heap.add(cursor);
                cursor = other;
            }
            picked.add(cursor.waiting.next());
            cursor.load++;
            last = cursor.bucket.repo();
            if (cursor.isEligible()) {
                heap.add(cursor);
            }
        }
        return Collections.unmodifiableList(picked);
    }

    private static final class Cursor implements Comparable<Cursor> {
        final Bucket bucket;
        final Iterator<PortfolioQueueItem> waiting;
        final int cap;
        int load;

        Cursor(Bucket bucket, int cap) {
            this.bucket = bucket;
            this.waiting = bucket.queued().values().iterator();
            this.cap = cap;
            this.load = bucket.load();
        }

        boolean isEligible() {
            return load < cap && waiting.hasNext();
        }

        @Override
        public int compareTo(Cursor other) {
            return load != other.load
                    ? Integer.compare(load, other.load)
                    : Long.compare(bucket.arrival(), other.bucket.arrival());
        }
    }
}
