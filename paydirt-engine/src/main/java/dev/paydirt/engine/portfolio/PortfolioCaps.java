package dev.paydirt.engine.portfolio;

import java.util.HashMap;
import java.util.Map;

/**
 * Limits on work in progress. A cap of zero or less admits nothing.
 *
 * @param globalWipCap the most items in progress in all
 * @param perRepoWipCap the most items in progress in one repository
 * @param repoWipCaps caps that replace {@code perRepoWipCap} for single repositories
 */
public record PortfolioCaps(int globalWipCap, int perRepoWipCap, Map<String, Integer> repoWipCaps) {
    /** A cap that never binds. */
    public static final int UNLIMITED = Integer.MAX_VALUE;

    /** Copies the single caps under normalised names; where two spellings meet, the lower cap holds. */
    public PortfolioCaps {
        Map<String, Integer> byKey = new HashMap<>();
        repoWipCaps.forEach((repo, cap) -> byKey.merge(PortfolioQueueItem.repoKey(repo), cap, Math::min));
        repoWipCaps = Map.copyOf(byKey);
    }

    /** Caps that treat every repository alike. */
    public PortfolioCaps(int globalWipCap, int perRepoWipCap) {
        this(globalWipCap, perRepoWipCap, Map.of());
    }

    /** Returns the cap that holds for one repository. */
    public int capFor(String repoFullName) {
        return repoWipCaps.getOrDefault(PortfolioQueueItem.repoKey(repoFullName), perRepoWipCap);
    }
}
