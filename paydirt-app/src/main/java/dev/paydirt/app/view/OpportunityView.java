package dev.paydirt.app.view;

import dev.paydirt.app.service.find.Candidate;
import dev.paydirt.engine.model.RepoName;
import dev.paydirt.engine.rank.OpportunityRankInput;
import dev.paydirt.engine.rank.Ranked;
import dev.paydirt.engine.signal.Opportunity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;

/** A ranked issue: one entry of find's list, and the whole answer of explain. */
public record OpportunityView(
        RepoName repo,
        int number,
        String title,
        String url,
        double rankScore,
        double potential,
        double feasibility,
        double laneFit,
        double freshness,
        double dupRisk,
        List<ReasonView> reasons) {
    private static final int HIGHLIGHTS = 3;
    private static final double SEVERE = 0.5;

    public static OpportunityView of(Ranked<Candidate> ranked) {
        Opportunity issue = ranked.candidate().explain();
        OpportunityRankInput factors = issue.rankInput();
        return new OpportunityView(
                issue.repo(),
                issue.number(),
                issue.title(),
                issue.url(),
                ranked.rankScore(),
                factors.potential(),
                factors.feasibility(),
                factors.laneFit(),
                factors.freshness(),
                factors.dupRisk(),
                issue.reasons().stream().map(ReasonView::of).toList());
    }

    /**
     * Returns up to three reasons for a glance: the two strongest for the issue, and the strongest against it. A second
     * one against is shown if it is severe, or if there is room. If any is fatal, only the fatal ones matter.
     */
    public List<ReasonView> highlights() {
        List<ReasonView> fatal = strongest(effect -> effect == 0);
        if (!fatal.isEmpty()) {
            return fatal.stream().limit(HIGHLIGHTS).toList();
        }
        List<ReasonView> helping = strongest(effect -> effect > 1);
        List<ReasonView> hurting = strongest(effect -> effect < 1);
        int against = hurting.size() > 1 && hurting.get(1).effect() < SEVERE ? 2 : Math.min(1, hurting.size());
        return Stream.of(
                        helping.stream().limit(HIGHLIGHTS - against),
                        hurting.stream(),
                        strongest(effect -> effect == 1).stream())
                .flatMap(side -> side)
                .limit(HIGHLIGHTS)
                .toList();
    }

    /** One reason of each factor comes first, so that age and idleness do not say the same thing twice. */
    private List<ReasonView> strongest(DoublePredicate side) {
        Set<String> factors = new HashSet<>();
        List<ReasonView> first = new ArrayList<>();
        List<ReasonView> rest = new ArrayList<>();
        reasons.stream()
                .filter(reason -> side.test(reason.effect()))
                .sorted(Comparator.comparingDouble(reason -> -Math.abs(Math.log(reason.effect()))))
                .forEachOrdered(reason -> (factors.add(reason.factor()) ? first : rest).add(reason));
        first.addAll(rest);
        return first;
    }
}
