package dev.paydirt.app.view;

import dev.paydirt.app.service.serve.SyncJob;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sync that the server was asked for.
 *
 * @param progress the latest word from it; null unless it is running and has said something
 * @param result null until it ends
 */
public record SyncJobView(
        long id,
        List<String> targets,
        SyncJob.State state,
        @Nullable String progress,
        @Nullable SyncView result) {
    /** Newest first. */
    public record Jobs(List<SyncJobView> jobs) {}

    public static SyncJobView of(SyncJob job) {
        return new SyncJobView(
                job.id(),
                job.targets(),
                job.state(),
                job.progress().isEmpty() ? null : job.progress(),
                job.isOver() ? SyncView.of(job.report()) : null);
    }
}
