package dev.paydirt.app.service.backtest;

import dev.paydirt.app.service.Warning;
import dev.paydirt.engine.model.RepoName;
import dev.paydirt.engine.replay.Interval;
import dev.paydirt.engine.replay.Outcome;
import dev.paydirt.engine.replay.Ranking;
import dev.paydirt.engine.replay.Scoreboard;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The figures of one backtest.
 *
 * @param all every repository's issues of a month in one list; null with fewer than two repositories
 */
public record Backtest(List<Result> repos, @Nullable Result all, List<Warning> warnings) {
    /**
     * The figures of one list.
     *
     * @param repo null for the list of all repositories
     * @param rows open issues, counted once for each month
     * @param wonIssues how many different issues the won rows are
     */
    public record Result(
            @Nullable RepoName repo,
            YearMonth from,
            YearMonth to,
            int rows,
            Map<Outcome, Integer> outcomes,
            int wonIssues,
            List<Standing> rankings) {
        public boolean tooFewWins() {
            return wonIssues < Scoreboard.ENOUGH_WINS;
        }
    }

    public record Standing(Ranking ranking, Interval auc, Interval won, Interval taken, Interval gone) {}
}
