package dev.paydirt.engine.model;

import java.util.List;

/**
 * All that is known of one pull request.
 *
 * @param number its number in the repository
 * @param snapshots at least one record of it, in any order
 */
public record PullRequest(int number, List<Snapshot> snapshots) {
    /** Copies the list. */
    public PullRequest {
        if (snapshots.isEmpty()) {
            throw new IllegalArgumentException("pull request " + number + " needs at least one snapshot");
        }
        snapshots = List.copyOf(snapshots);
    }
}
