package dev.paydirt.app.service.history;

import dev.paydirt.engine.model.RepoName;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What one write came to.
 *
 * @param repos a tally for each repository that it touched, by present name
 */
public record Saved(List<Tally> repos) {
    /**
     * The records given for one repository.
     *
     * @param issues how many distinct issues
     * @param pullRequests how many distinct pull requests
     * @param changedRecords how many records of any kind were new or added something
     */
    public record Tally(RepoName repo, int issues, int pullRequests, int comments, int events, int changedRecords) {}

    public Saved {
        repos = List.copyOf(repos);
    }

    /** The repositories whose revision rose. */
    public Set<RepoName> changed() {
        return repos.stream()
                .filter(tally -> tally.changedRecords() > 0)
                .map(Tally::repo)
                .collect(Collectors.toUnmodifiableSet());
    }
}
