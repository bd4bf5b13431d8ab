package dev.paydirt.engine.portfolio;

import static java.util.Objects.requireNonNull;

import java.util.Locale;

/**
 * One piece of work.
 *
 * @param id identifies the item; trimmed, case-sensitive
 * @param repoFullName the repository whose bucket holds it; trimmed, in lower case
 * @param state whether it waits or counts against the caps
 */
public record PortfolioQueueItem(String id, String repoFullName, State state) {
    /** Where an item stands. */
    public enum State {
        /** Waits to be picked. */
        QUEUED,
        /** Counts against both caps. */
        IN_PROGRESS
    }

    /** Trims the id and the repository, and lowers the repository's case. */
    public PortfolioQueueItem {
        id = id.strip();
        repoFullName = repoKey(repoFullName);
        requireNonNull(state, "state");
    }

    static String repoKey(String repoFullName) {
        return repoFullName.strip().toLowerCase(Locale.ROOT);
    }
}
