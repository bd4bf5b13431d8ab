package dev.paydirt.engine.scoring;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How a repository has treated outsiders.
 *
 * @param pullsMerged how many of {@code pullsDecided} were merged
 * @param pullsDecided their latest pull requests that were merged or closed
 * @param medianTimeToMerge null if none was merged
 * @param issuesFixed issues that one of them, other than the reporter, has fixed
 * @param maintainers how many people are, or act as, maintainers
 */
public record OutsiderRecord(
        int pullsMerged, int pullsDecided, @Nullable Duration medianTimeToMerge, int issuesFixed, int maintainers) {}
