package dev.paydirt.engine.rank;

/**
 * The five factors of a score. Any value is accepted; {@link OpportunityRanker#rankOpportunityScore} clamps it.
 *
 * @param potential whether a fix will be welcome, and what it is worth
 * @param feasibility whether an outsider can finish it from what is written
 * @param laneFit whether it is the work that the contributor wants
 * @param freshness whether it is still alive
 * @param dupRisk the chance that someone else gets there first, or that it is a duplicate
 */
public record OpportunityRankInput(
        double potential, double feasibility, double laneFit, double freshness, double dupRisk) implements Rankable {
    @Override
    public OpportunityRankInput rankInput() {
        return this;
    }
}
