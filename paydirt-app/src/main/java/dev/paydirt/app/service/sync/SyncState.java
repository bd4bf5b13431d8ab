package dev.paydirt.app.service.sync;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where the sync of one repository stands.
 *
 * @param remoteId GitHub's id for it, which survives a rename; 0 if unknown
 * @param syncedAt when its open issues were last known to be current; null if never
 * @param checkedAt when the last daily check began
 * @param watermark by the server's clock: every earlier change is stored, or is covered by a pending walk
 * @param history whether the whole history has been asked for
 * @param ownerCap the owner's limit on one contributor's claims
 * @param unconfirmed numbers stored as open that the running check has not met yet
 */
public record SyncState(
        long remoteId,
        @Nullable Instant syncedAt,
        Instant checkedAt,
        @Nullable Instant watermark,
        Remote.Tags tags,
        boolean history,
        @Nullable Integer ownerCap,
        List<Walk> pending,
        Set<Integer> unconfirmed) {
    static final SyncState NEW =
            new SyncState(0, null, Instant.EPOCH, null, Remote.Tags.NONE, false, null, List.of(), Set.of());

    public SyncState {
        pending = List.copyOf(pending);
        unconfirmed = Set.copyOf(unconfirmed);
    }
}
