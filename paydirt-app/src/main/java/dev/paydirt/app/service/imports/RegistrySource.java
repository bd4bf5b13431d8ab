package dev.paydirt.app.service.imports;

import dev.paydirt.app.service.Settings;
import dev.paydirt.engine.model.RepoName;
import java.util.Map;
import java.util.Optional;

/** Reads a Gittensor registry that is named where a repository could be. */
public interface RegistrySource {
    /** Returns the listings, heaviest first; empty if the target is not a file. */
    Optional<Map<RepoName, Settings.Listing>> find(String target);
}
