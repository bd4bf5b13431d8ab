package dev.paydirt.engine.rank;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Function;

/** Scores candidates and puts them in order. */
public final class OpportunityRanker {
    private OpportunityRanker() {}

    /**
     * Returns {@code potential * feasibility * laneFit * freshness * (1 - dupRisk)}, each field clamped to [0, 1] first.
     * A NaN or infinite field fails closed: it counts as 0 for the first four and as 1 for {@code dupRisk}. The score is
     * a product so that no strength makes up for one fatal weakness.
     *
     * <table>
     *   <caption>Where each factor comes from</caption>
     *   <tr><th>factor</th><th>source</th></tr>
     *   <tr><td>potential</td><td>a maintainer's endorsement, what the labels mean, demand, how the repository treats
     *       outside pull requests, and its weight</td></tr>
     *   <tr><td>feasibility</td><td>the per-repository issue-quality report: ready, needs proof, or do not use</td></tr>
     *   <tr><td>laneFit</td><td>{@code MinerGoalSpec}: {@code preferredLanes}, labels, languages and paths</td></tr>
     *   <tr><td>freshness</td><td>the freshness factor: age, and the last activity by a person</td></tr>
     *   <tr><td>dupRisk</td><td>the competition factor (open pull requests, assignees, live claims, a maintainer about
     *       to fix it) and claim adjudication among near-duplicates</td></tr>
     * </table>
     */
    public static double rankOpportunityScore(OpportunityRankInput input) {
        return clamp(input.potential(), 0)
                * clamp(input.feasibility(), 0)
                * clamp(input.laneFit(), 0)
                * clamp(input.freshness(), 0)
                * (1 - clamp(input.dupRisk(), 1));
    }

    /** Ranks candidates that carry their own factors; see {@link #rankOpportunities(List, Function)}. */
    public static <T extends Rankable> List<Ranked<T>> rankOpportunities(List<T> candidates) {
        return rankOpportunities(candidates, Rankable::rankInput);
    }

    /**
     * Returns each candidate with its score, best first, equal scores in input order. The input is not changed, and
     * {@code signals} is called once per candidate. Takes O(n).
     */
    public static <T> List<Ranked<T>> rankOpportunities(
            List<T> candidates, Function<? super T, OpportunityRankInput> signals) {
        List<T> indexed = new ArrayList<>(candidates);
        double[] scores = new double[indexed.size()];
        Arrays.setAll(scores, i -> rankOpportunityScore(signals.apply(indexed.get(i))));
        List<Ranked<T>> ranked = new ArrayList<>(scores.length);
        for (int i : ScoreOrder.descending(scores)) {
            ranked.add(new Ranked<>(indexed.get(i), scores[i]));
        }
        return Collections.unmodifiableList(ranked);
    }

    /** Returns the best {@code k} of candidates that carry their own factors. */
    public static <T extends Rankable> List<Ranked<T>> topOpportunities(List<T> candidates, int k) {
        return topOpportunities(candidates, Rankable::rankInput, k);
    }

    /**
     * Returns the first {@code k} entries of {@link #rankOpportunities(List, Function)}, in O(n log k).
     *
     * @throws IllegalArgumentException if {@code k} is negative
     */
    public static <T> List<Ranked<T>> topOpportunities(
            List<T> candidates, Function<? super T, OpportunityRankInput> signals, int k) {
        if (k < 0) {
            throw new IllegalArgumentException("k must be 0 or more, but is " + k);
        }
        record Entry<C>(C candidate, double score, int position) {}
        Comparator<Entry<T>> worstFirst = (a, b) -> a.score() != b.score()
                ? Double.compare(a.score(), b.score())
                : Integer.compare(b.position(), a.position());
        PriorityQueue<Entry<T>> best = new PriorityQueue<>(worstFirst);
        int position = 0;
        for (T candidate : candidates) {
            double score = rankOpportunityScore(signals.apply(candidate));
            if (best.size() < k) {
                best.add(new Entry<>(candidate, score, position));
            } else if (k > 0 && score > best.element().score()) {
                best.remove();
                best.add(new Entry<>(candidate, score, position));
            }
            position++;
        }
        return best.stream()
                .sorted(worstFirst.reversed())
                .map(entry -> new Ranked<>(entry.candidate(), entry.score()))
                .toList();
    }

    private static double clamp(double value, double whenNotFinite) {
        return Double.isFinite(value) ? Math.min(1, Math.max(0.0, value)) : whenNotFinite;
    }
}
