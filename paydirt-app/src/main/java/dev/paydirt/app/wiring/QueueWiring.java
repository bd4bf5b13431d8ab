package dev.paydirt.app.wiring;

import dev.paydirt.app.cli.Cli;
import dev.paydirt.app.cli.Terminal;
import dev.paydirt.app.cli.queue.CapsCommand;
import dev.paydirt.app.cli.queue.ClaimCommand;
import dev.paydirt.app.cli.queue.CommandGroup;
import dev.paydirt.app.cli.queue.CopyCommand;
import dev.paydirt.app.cli.queue.EditCommand;
import dev.paydirt.app.cli.queue.HistoryCommand;
import dev.paydirt.app.cli.queue.ListCommand;
import dev.paydirt.app.cli.queue.NextCommand;
import dev.paydirt.app.cli.queue.StatusCommand;
import dev.paydirt.app.cli.queue.WorkCommand;
import dev.paydirt.app.process.CommandLauncher;
import dev.paydirt.app.service.IssueRef;
import dev.paydirt.app.service.Progress;
import dev.paydirt.app.service.queue.Backlog;
import dev.paydirt.app.service.queue.CapKeeper;
import dev.paydirt.app.service.queue.ClaimDesk;
import dev.paydirt.app.service.queue.Dispatcher;
import dev.paydirt.app.service.queue.QueueFollower;
import dev.paydirt.app.service.queue.QueueOverview;
import dev.paydirt.app.service.queue.QueueStore;
import dev.paydirt.app.service.queue.StoreCopier;
import dev.paydirt.app.service.queue.StoredUpstream;
import dev.paydirt.app.service.work.JobLauncher;
import dev.paydirt.app.service.work.WorkLoop;
import dev.paydirt.app.store.Database;
import dev.paydirt.app.store.SqlQueueStore;
import dev.paydirt.app.store.StoreCopy;
import dev.paydirt.app.store.StoreLocation;
import dev.paydirt.app.view.JobView;
import dev.paydirt.app.view.Json;
import dev.paydirt.engine.model.RepoName;
import dev.paydirt.engine.rank.Ranked;
import dev.paydirt.engine.signal.Opportunity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Wires the portfolio queue. */
final class QueueWiring {
    private QueueWiring() {}

    static void register(Cli cli, Components components) {
        Terminal terminal = components.terminal();
        cli.add("queue", "Add to, list and cap your portfolio of issues.", () -> queueCommands(components));
        cli.add(
                "next",
                "Claim the next issue that the caps allow.",
                () -> new NextCommand(terminal, () -> dispatcher(components)));
        cli.add(
                "renew",
                "Extend the lease of a claim.",
                () -> new ClaimCommand.Renew(terminal, () -> desk(components)));
        cli.add(
                "done",
                "Finish a claim, or put it in review with --pr.",
                () -> new ClaimCommand.Done(terminal, () -> desk(components)));
        cli.add("release", "Give a claim back.", () -> new ClaimCommand.Release(terminal, () -> desk(components)));
        cli.add(
                "fail",
                "Report a failed attempt; it is retried after a back-off.",
                () -> new ClaimCommand.Fail(terminal, () -> desk(components)));
        cli.add(
                "work",
                "Run a command for each issue in the queue.",
                () -> new WorkCommand(terminal, command -> workLoop(components, command)));
        cli.add(
                "db",
                "Copy the store to another path or engine.",
                () -> new CommandGroup()
                        .add(
                                "copy",
                                "Copy the whole store to a new SQLite file or an empty PostgreSQL database.",
                                new CopyCommand(terminal, (to, progress) -> copy(components, to, progress))));
    }

    private static CommandGroup queueCommands(Components components) {
        Terminal terminal = components.terminal();
        return new CommandGroup()
                .add(
                        "add",
                        "Queue issues.",
                        new EditCommand(terminal, refs -> backlog(components).add(refs)))
                .add(
                        "remove",
                        "Forget items; find may offer them again.",
                        new EditCommand(terminal, refs -> backlog(components).remove(refs)))
                .add(
                        "dismiss",
                        "Turn issues down; find no longer offers them.",
                        new EditCommand(terminal, refs -> backlog(components).dismiss(refs)))
                .add(
                        "retry",
                        "Queue failed or dismissed items afresh.",
                        new EditCommand(terminal, refs -> backlog(components).retry(refs)))
                .add("list", "List the items and their states.", new ListCommand(terminal, () -> overview(components)))
                .add(
                        "status",
                        "Show each repository's load against its cap, and your record there.",
                        new StatusCommand(terminal, () -> overview(components)))
                .add(
                        "history",
                        "Show every change of one item.",
                        new HistoryCommand(terminal, () -> overview(components)))
                .add(
                        "caps",
                        "Show or set the caps and the retry policy.",
                        new CapsCommand(terminal, () -> caps(components)));
    }

    static Dispatcher dispatcher(Components components) {
        return components.once(
                Dispatcher.class,
                () -> new Dispatcher(
                        store(components),
                        ConfigWiring.settings(components),
                        queueFollower(components),
                        () -> SyncWiring.refresher(components),
                        components.clock()));
    }

    static ClaimDesk desk(Components components) {
        return new ClaimDesk(store(components), queueFollower(components));
    }

    static Backlog backlog(Components components) {
        return new Backlog(store(components), upstream(components));
    }

    static QueueOverview overview(Components components) {
        return new QueueOverview(store(components), upstream(components), () -> ConfigWiring.settings(components));
    }

    static CapKeeper caps(Components components) {
        return new CapKeeper(store(components));
    }

    /** Brings the queue in line with repositories whose records have changed. */
    static Consumer<Set<RepoName>> follower(Components components) {
        return repos -> components.terminal().warn(queueFollower(components).follow(repos));
    }

    /** Queues ranked issues, and returns how many were new. */
    static ToIntFunction<List<Ranked<Opportunity>>> enqueuer(Components components) {
        return ranked -> backlog(components).enqueueRanked(ranked);
    }

    /** The issues that find must not offer again, each with the state that says why. */
    static Supplier<Map<IssueRef, String>> withheld(Components components) {
        return () -> overview(components).withheld();
    }

    private static QueueStore store(Components components) {
        return new SqlQueueStore(StoreWiring.database(components));
    }

    private static StoredUpstream upstream(Components components) {
        return new StoredUpstream(RankingWiring.history(components), () -> RankingWiring.finder(components));
    }

    private static QueueFollower queueFollower(Components components) {
        return new QueueFollower(store(components), upstream(components));
    }

    private static WorkLoop workLoop(Components components, List<String> command) {
        Terminal terminal = components.terminal();
        Map<String, String> env = new HashMap<>(terminal.env());
        // So that a command which calls paydirt reaches the same store, from any folder.
        env.put(
                "PAYDIRT_DB",
                StoreLocation.resolve(components.options().db(), terminal.env(), terminal.workingDirectory()));
        JobLauncher launcher = new CommandLauncher(
                command,
                new CommandLauncher.Surroundings(env, terminal.workingDirectory(), terminal.out(), terminal.err()),
                item -> Json.text(JobView.of(item, upstream(components).body(item.ref()))));
        return new WorkLoop(dispatcher(components), desk(components), overview(components), launcher);
    }

    private static StoreCopier.Copied copy(Components components, String typed, Progress progress) {
        Database source = StoreWiring.database(components);
        try (Database destination = StoreWiring.open(components, typed)) {
            return StoreCopy.copy(source, destination, progress);
        }
    }
}
