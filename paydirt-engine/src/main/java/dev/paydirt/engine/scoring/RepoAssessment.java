package dev.paydirt.engine.scoring;

import dev.paydirt.engine.model.RepoName;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A repository's open issues as of one time.
 *
 * @param issues by number
 * @param lastActivity the latest thing known to have happened; null if nothing is dated
 */
public record RepoAssessment(
        RepoName repo,
        List<Assessment> issues,
        @Nullable Instant lastActivity,
        int closedIssues,
        OutsiderRecord outsiders) {}
