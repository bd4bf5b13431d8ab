package dev.paydirt.engine.model;

import java.time.Instant;

/**
 * A dated change to an issue.
 *
 * @param kind what changed
 * @param at when
 * @param actor who changed it
 * @param value the label, the assignee's login or the new title; else empty
 * @param previous the old title of a rename; else empty
 */
public record Event(Kind kind, Instant at, Person actor, String value, String previous) {
    /** The changes that the signals read. Changes in the same second apply in this order. */
    public enum Kind {
        LABELED,
        UNLABELED,
        UNASSIGNED,
        ASSIGNED,
        CLOSED,
        /** Deleted, transferred or turned into a discussion. */
        REMOVED,
        REOPENED,
        LOCKED,
        UNLOCKED,
        RENAMED,
        DEMILESTONED,
        MILESTONED,
        MARKED_AS_DUPLICATE,
        UNMARKED_AS_DUPLICATE
    }

    /** An event that is not a rename. */
    public Event(Kind kind, Instant at, Person actor, String value) {
        this(kind, at, actor, value, "");
    }
}
