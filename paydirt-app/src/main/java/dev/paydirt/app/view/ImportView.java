package dev.paydirt.app.view;

import dev.paydirt.app.service.Warning;
import dev.paydirt.app.service.history.Importer;
import dev.paydirt.engine.model.RepoName;
import java.util.List;

/** What an import read, by repository. */
public record ImportView(int files, List<Entry> repos, List<Warning> warnings) {
    /**
     * One repository's records.
     *
     * @param changed how many records were new or added something
     */
    public record Entry(RepoName repo, int issues, int pullRequests, int comments, int events, int changed) {}

    public static ImportView of(Importer.Result result) {
        return new ImportView(
                result.files(),
                result.saved().repos().stream()
                        .map(tally -> new Entry(
                                tally.repo(),
                                tally.issues(),
                                tally.pullRequests(),
                                tally.comments(),
                                tally.events(),
                                tally.changedRecords()))
                        .toList(),
                result.warnings());
    }
}
