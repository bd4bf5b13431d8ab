package dev.paydirt.app.wiring;

import dev.paydirt.app.cli.Cli;
import dev.paydirt.app.service.IssueRef;
import dev.paydirt.app.service.PaydirtException;
import dev.paydirt.engine.model.RepoName;
import dev.paydirt.engine.rank.Ranked;
import dev.paydirt.engine.signal.Opportunity;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Wires the portfolio queue. */
final class QueueWiring {
    private QueueWiring() {}

    static void register(Cli cli, Components components) {}

    /** Brings the queue in line with repositories whose records have changed. */
    static Consumer<Set<RepoName>> follower(Components components) {
        return repos -> {};
    }

    /** Queues ranked issues, and returns how many were new. */
    static ToIntFunction<List<Ranked<Opportunity>>> enqueuer(Components components) {
        return ranked -> {
            throw PaydirtException.failed("this build has no queue");
        };
    }

    /** The issues that find must not offer again, each with the state that says why. */
    static Supplier<Map<IssueRef, String>> withheld(Components components) {
        return Map::of;
    }
}
