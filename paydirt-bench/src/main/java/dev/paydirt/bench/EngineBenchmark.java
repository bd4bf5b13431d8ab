package dev.paydirt.bench;

import dev.paydirt.engine.portfolio.PortfolioQueue;
import dev.paydirt.engine.portfolio.PortfolioQueueItem;
import dev.paydirt.engine.rank.OpportunityRankInput;
import dev.paydirt.engine.rank.OpportunityRanker;
import dev.paydirt.engine.rank.Ranked;
import java.io.PrintStream;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pure ranker and the pure queue. */
public final class EngineBenchmark implements Benchmark {
    private static final int CANDIDATES = 1_000_000;
    private static final int ITEMS = 50_000;
    private static final int REPOS = 1_000;
    private static final int RUNS = 9;

    @Override
    public String summary() {
        return "Ranks 1,000,000 candidates, and enqueues 50,000 items one by one.";
    }

    @Override
    public boolean run(List<String> args, PrintStream out) throws Exception {
        boolean queue = enqueue().report(out, "enqueueItem, 50,000 calls over 1,000 repositories", 0.1);
        boolean ranker = rank().report(out, "rankOpportunities, 1,000,000 candidates", 0.4);
        return queue && ranker;
    }

    private static Timings rank() throws Exception {
        SplittableRandom random = new SplittableRandom(1);
        List<OpportunityRankInput> candidates = Stream.generate(() -> new OpportunityRankInput(
                        random.nextDouble(),
                        random.nextDouble(),
                        random.nextDouble(),
                        random.nextDouble(),
                        random.nextDouble()))
                .limit(CANDIDATES)
                .toList();
        return Timings.of(RUNS, () -> {
            List<Ranked<OpportunityRankInput>> ranked = OpportunityRanker.rankOpportunities(candidates);
            if (ranked.get(0).rankScore() <= ranked.get(CANDIDATES - 1).rankScore()) {
                throw new IllegalStateException("the candidates are not in order");
            }
        });
    }

    private static Timings enqueue() throws Exception {
        List<PortfolioQueueItem> items = IntStream.range(0, ITEMS)
                .mapToObj(i -> new PortfolioQueueItem(
                        "owner/repo" + i % REPOS + "#" + i, "owner/repo" + i % REPOS, PortfolioQueueItem.State.QUEUED))
                .toList();
        return Timings.of(RUNS, () -> {
            PortfolioQueue queue = PortfolioQueue.empty();
            for (PortfolioQueueItem item : items) {
                queue = PortfolioQueue.enqueueItem(queue, item);
            }
            if (queue.size() != ITEMS) {
                throw new IllegalStateException("the queue holds " + queue.size() + " items");
            }
        });
    }
}
