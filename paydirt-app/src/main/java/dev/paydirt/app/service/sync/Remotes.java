package dev.paydirt.app.service.sync;

import dev.paydirt.engine.model.RepoName;

/** The GitHub servers of one sync. What it learns of a server, such as that it is down, lasts for that sync only. */
public interface Remotes {
    /** The server that the user has configured. */
    Remote home();

    Remote of(RepoName repo);

    /** The name under which the home server's {@code OWNER/REPO} is stored. */
    RepoName onHome(RepoName repo);
}
