package dev.paydirt.app.service.work;

import dev.paydirt.app.service.queue.QueueItem;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Starts the job for a claimed item. */
@FunctionalInterface
public interface JobLauncher {
    /** A job that has started. */
    interface Job extends AutoCloseable {
        CompletableFuture<Integer> exitStatus();

        /** What the finished job gave as its pull request; untrusted text. */
        Optional<String> reportedPull();

        /** Stops it, if it still runs, with everything that it started; returns once they are gone. */
        @Override
        void close();
    }

    /** Throws {@link PaydirtException} if no job can start. */
    Job start(QueueItem item);
}
