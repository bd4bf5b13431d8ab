package dev.paydirt.app.web.page;

import dev.paydirt.app.service.IssueRef;
import dev.paydirt.app.service.history.StoredRepo;
import dev.paydirt.app.service.queue.ItemState;
import dev.paydirt.app.view.OpportunityView;
import dev.paydirt.app.view.RankingView;
import dev.paydirt.app.view.ReasonView;
import dev.paydirt.engine.signal.Factor;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The ranked list.
 *
 * @param states where the issues that are in the queue stand
 * @param goalHasTargets whether the list covers the goal's repositories by default, rather than all
 * @param dismissed the issue that was just dismissed, which may be brought back
 */
public record OpportunitiesPage(
        Frame frame,
        Question question,
        RankingView ranking,
        Map<IssueRef, ItemState> states,
        List<StoredRepo> repos,
        boolean goalHasTargets,
        @Nullable IssueRef dismissed) {
    private static final int MOST = 1000;

    /** One factor of a row, with the reasons for it. */
    public record Bar(String key, String label, double value, List<ReasonView> reasons) {}

    public List<Bar> bars(OpportunityView issue) {
        return List.of(
                bar(issue, Factor.POTENTIAL, "Potential", issue.potential()),
                bar(issue, Factor.FEASIBILITY, "Feasibility", issue.feasibility()),
                bar(issue, Factor.LANE_FIT, "Lane fit", issue.laneFit()),
                bar(issue, Factor.FRESHNESS, "Freshness", issue.freshness()),
                bar(issue, Factor.DUP_RISK, "Dup risk", issue.dupRisk()));
    }

    private static Bar bar(OpportunityView issue, Factor factor, String label, double value) {
        return new Bar(
                factor.key(),
                label,
                value,
                issue.reasons().stream()
                        .filter(reason -> reason.factor().equals(factor.key()))
                        .toList());
    }

    public String here() {
        return question.address(question.cutoff().limit());
    }

    public String afterDismissing(IssueRef issue) {
        return here() + "&" + Words.pair("dismissed", issue);
    }

    /** Returns the address of a longer list; null if this one is complete, or as long as they get. */
    public @Nullable String more() {
        int limit = question.cutoff().limit();
        return ranking.ranked().size() < limit || limit >= MOST ? null : question.address(Math.min(MOST, limit * 2));
    }

    public String leftOut() {
        return ranking.leftOut().entrySet().stream()
                .map(cause -> Words.number(cause.getValue()) + " " + cause.getKey())
                .collect(Collectors.joining(", "));
    }
}
