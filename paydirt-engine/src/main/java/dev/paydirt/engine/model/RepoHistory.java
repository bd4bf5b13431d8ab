package dev.paydirt.engine.model;

import java.util.List;

/**
 * One repository with its issues and pull requests, open and closed.
 *
 * @param name its name
 * @param facts what holds for the whole repository
 * @param issues its issues, each number once
 * @param pullRequests its pull requests, each number once
 */
public record RepoHistory(RepoName name, RepoFacts facts, List<Issue> issues, List<PullRequest> pullRequests) {
    /** Copies the lists. */
    public RepoHistory {
        issues = List.copyOf(issues);
        pullRequests = List.copyOf(pullRequests);
    }
}
