package dev.paydirt.engine.digest;

import dev.paydirt.engine.model.RepoFacts;
import dev.paydirt.engine.model.RepoHistory;
import dev.paydirt.engine.model.RepoName;
import java.util.List;

/** A repository's whole history, with its texts read. The lists may be in any order. */
public record RepoDigest(RepoName name, RepoFacts facts, List<IssueDigest> issues, List<PullDigest> pulls) {
    public static RepoDigest of(RepoHistory history) {
        return new RepoDigest(
                history.name(),
                history.facts(),
                history.issues().stream().map(IssueDigest::of).toList(),
                history.pullRequests().stream().map(PullDigest::of).toList());
    }
}
