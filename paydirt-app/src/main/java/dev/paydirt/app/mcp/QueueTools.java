package dev.paydirt.app.mcp;

import dev.paydirt.app.service.IssueRef;
import dev.paydirt.app.service.PaydirtException;
import dev.paydirt.app.service.queue.ItemState;
import dev.paydirt.app.service.queue.Lease;
import dev.paydirt.app.service.queue.QueueItem;
import dev.paydirt.app.view.ItemChangeView;
import dev.paydirt.app.view.QueueItemView;
import dev.paydirt.app.view.WorkView;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** The tools that fill, show and take from the queue. */
final class QueueTools {
    static final Shape<Duration> MINUTES = Shape.whole(1, 7 * 24 * 60).as(minutes -> Duration.ofMinutes(minutes));

    private static final int DEFAULT_LIMIT = 50;
    private static final Shape<String> NAME = Shape.text(200).as(QueueTools::printable);
    private static final Field<List<IssueRef>> ISSUES =
            RankingTools.ISSUE_NAME.list(1, 50).required("issues", "The issues, each as OWNER/REPO#NUMBER or its URL.");
    private static final Field<List<ItemState>> STATES = Shape.choice(ItemState.class)
            .list(0, ItemState.values().length)
            .optional("states", "List only items in these states; all by default.");
    private static final Field<Integer> LIMIT =
            Shape.whole(1, 200).optional("limit", "How many items to list; 50 by default.");
    private static final Field<String> WORKER =
            NAME.optional("worker", "Your name, as others will see it in the queue; agent by default.");
    private static final Field<Duration> LEASE =
            MINUTES.optional("leaseMinutes", "How long the claim lasts unless you renew it; 30 by default.");
    private static final Field<String> REQUEST = NAME.optional(
            "requestId",
            "Any text that you have not used before. Repeating a call with it returns the same claim and brief, and takes no second issue.");

    /** The head of the queue's list, and how long all of it is. */
    record Listed(List<QueueItemView> items, int total) {}

    private QueueTools() {}

    static List<Tool> over(UseCases services) {
        return List.of(
                new Tool(
                        "enqueue_issues",
                        "Add issues to the queue",
                        """
                        Adds issues to the user's work queue, from which claim_next hands them out. Nothing is posted to GitHub. \
                        An issue that is closed, taken or closed to AI is not queued, and its warning says why. Adding one twice changes nothing.""",
                        Tool.Effect.SETS,
                        Shape.object(ISSUES),
                        ItemChangeView.Items.class,
                        given -> {
                            List<IssueRef> issues = given.get(ISSUES);
                            return ItemChangeView.Items.of(
                                    services.queue().get().add(issues));
                        }),
                new Tool(
                        "list_queue",
                        "List the queue",
                        "Lists the work queue: work under way first, with who holds it until when, then the rest by state and score (0 to 1).",
                        Tool.Effect.READS,
                        Shape.object(STATES, LIMIT),
                        Listed.class,
                        given -> list(services, given)),
                new Tool(
                        "claim_next",
                        "Claim the next issue",
                        """
                        Claims the next queued issue that the user's caps allow, so that no other worker of this queue takes it. Nothing is posted to GitHub. \
                        Returns its id and token, and a brief: the issue, what maintainers said, and the repository's rules, which you must keep to. \
                        Call renew_claim before leaseExpiresAt, and end with finish_claim, release_claim or fail_claim. \
                        If claimed is empty, idle says why.""",
                        Tool.Effect.TAKES,
                        Shape.object(WORKER, LEASE, REQUEST),
                        WorkView.class,
                        given -> claim(services, given)));
    }

    private static Listed list(UseCases services, Given given) {
        Set<ItemState> states =
                Set.copyOf(given.find(STATES).filter(some -> !some.isEmpty()).orElse(List.of(ItemState.values())));
        int limit = given.find(LIMIT).orElse(DEFAULT_LIMIT);
        List<QueueItem> items = services.overview().get().list(states);
        return new Listed(items.stream().limit(limit).map(QueueItemView::of).toList(), items.size());
    }

    private static WorkView claim(UseCases services, Given given) {
        String worker = given.find(WORKER).orElse("agent");
        Duration lease = given.find(LEASE).orElse(Lease.FOR_A_WORKER);
        String requestId = given.find(REQUEST).orElse(null);
        return WorkView.of(
                services.queue().get().next(worker, lease, requestId),
                services.briefer().get()::brief);
    }

    private static String printable(String name) {
        if (name.isBlank() || name.chars().anyMatch(Character::isISOControl)) {
            throw PaydirtException.badInput("it must be one line, and not blank");
        }
        return name;
    }
}
