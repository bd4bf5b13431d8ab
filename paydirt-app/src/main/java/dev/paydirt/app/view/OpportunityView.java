package dev.paydirt.app.view;

import dev.paydirt.app.service.find.Candidate;
import dev.paydirt.engine.model.RepoName;
import dev.paydirt.engine.rank.OpportunityRankInput;
import dev.paydirt.engine.rank.Ranked;
import dev.paydirt.engine.signal.Opportunity;
import java.util.Comparator;
import java.util.List;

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

    /** Returns the reasons that move the score most, strongest first. If any is fatal, only the fatal ones matter. */
    public List<ReasonView> strongest(int count) {
        boolean fatal = reasons.stream().anyMatch(reason -> reason.effect() == 0);
        return reasons.stream()
                .filter(reason -> !fatal || reason.effect() == 0)
                .sorted(Comparator.comparingDouble(reason -> -Math.abs(Math.log(reason.effect()))))
                .limit(count)
                .toList();
    }
}
