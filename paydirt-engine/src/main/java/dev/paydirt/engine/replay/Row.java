package dev.paydirt.engine.replay;

import dev.paydirt.engine.model.RepoName;

/**
 * One issue on the first of one month: what each ranking goes by, and what became of it.
 *
 * @param issue numbers the issue within its repository
 * @param updatedAt its latest comment or event, by anyone
 */
public record Row(
        RepoName repo,
        int issue,
        long createdAt,
        long updatedAt,
        boolean beginnerLabel,
        double score,
        Outcome outcome) {
    public Row withScore(double other) {
        return new Row(repo, issue, createdAt, updatedAt, beginnerLabel, other, outcome);
    }
}
