package dev.paydirt.engine.signal;

import dev.paydirt.engine.model.RepoName;
import dev.paydirt.engine.rank.OpportunityRankInput;
import dev.paydirt.engine.rank.Rankable;
import java.util.List;

/**
 * An open issue with its factors and the reasons for them.
 *
 * @param repo its repository
 * @param number its number
 * @param title its title at the time; untrusted text
 * @param rankInput its five factors
 * @param reasons by factor, the strongest of each first
 */
public record Opportunity(RepoName repo, int number, String title, OpportunityRankInput rankInput, List<Reason> reasons)
        implements Rankable {
    /** Copies the list. */
    public Opportunity {
        reasons = List.copyOf(reasons);
    }

    /** Returns the web address. */
    public String url() {
        return repo.url() + "/issues/" + number;
    }
}
