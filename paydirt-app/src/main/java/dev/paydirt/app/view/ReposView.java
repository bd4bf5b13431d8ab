package dev.paydirt.app.view;

import dev.paydirt.app.service.history.StoredRepo;
import dev.paydirt.engine.model.RepoName;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stored repositories, by name. */
public record ReposView(List<Repo> repos) {
    /** One repository; {@code syncedAt} is null if it was only imported. */
    public record Repo(RepoName repo, String url, @Nullable Instant syncedAt) {}

    public static ReposView of(List<StoredRepo> stored) {
        return new ReposView(stored.stream()
                .map(repo -> new Repo(repo.name(), repo.name().url(), repo.syncedAt()))
                .toList());
    }
}
