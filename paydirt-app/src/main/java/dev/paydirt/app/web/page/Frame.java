package dev.paydirt.app.web.page;

import dev.paydirt.app.service.serve.SyncJob;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * What every page knows.
 *
 * @param syncs those under way or just ended, newest first
 */
public record Frame(Instant now, boolean demo, boolean canFetch, List<SyncJob> syncs) {
    /** Says how far off a time is, as in "3 hours ago" or "in 7 days". */
    public String when(Instant time) {
        Duration span = Duration.between(now, time).abs();
        long minutes = Math.round(span.toSeconds() / 60.0);
        if (minutes == 0) {
            return time.isAfter(now) ? "in a moment" : "just now";
        }
        String length = minutes < 90
                ? Words.count(minutes, "minute")
                : minutes < 48 * 60
                        ? Words.count(Math.round(minutes / 60.0), "hour")
                        : Words.count(Math.round(minutes / 1440.0), "day");
        return time.isAfter(now) ? "in " + length : length + " ago";
    }
}
