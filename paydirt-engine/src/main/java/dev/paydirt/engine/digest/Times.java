package dev.paydirt.engine.digest;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Epoch seconds. */
public final class Times {
    public static final long UNKNOWN = Long.MIN_VALUE;
    public static final long NEVER = Long.MAX_VALUE;
    public static final long DAY = 86_400;

    private Times() {}

    public static double days(long from, long to) {
        return Math.max(0, (double) (to - from) / DAY);
    }

    static long of(@Nullable Instant time) {
        return time == null ? UNKNOWN : time.getEpochSecond();
    }
}
