package dev.paydirt.engine.model;

import java.util.List;

/**
 * All that is known of one issue, in any order. Its state at any time is derived from this.
 *
 * @param number its number in the repository
 * @param snapshots at least one record of it
 * @param comments its comments
 * @param events its dated changes
 */
public record Issue(int number, List<Snapshot> snapshots, List<Comment> comments, List<Event> events) {
    /** Copies the lists. */
    public Issue {
        if (snapshots.isEmpty()) {
            throw new IllegalArgumentException("issue " + number + " needs at least one snapshot");
        }
        snapshots = List.copyOf(snapshots);
        comments = List.copyOf(comments);
        events = List.copyOf(events);
    }

    /** An issue known from one record. */
    public Issue(int number, Snapshot snapshot) {
        this(number, List.of(snapshot), List.of(), List.of());
    }
}
