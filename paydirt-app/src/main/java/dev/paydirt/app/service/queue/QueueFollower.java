package dev.paydirt.app.service.queue;

import dev.paydirt.app.service.IssueRef;
import dev.paydirt.app.service.Warning;
import dev.paydirt.engine.model.RepoName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Brings the queue in line with what an import or a sync has stored. */
public final class QueueFollower {
    private final QueueStore store;
    private final Upstream upstream;

    public QueueFollower(QueueStore store, Upstream upstream) {
        this.store = store;
        this.upstream = upstream;
    }

    /**
     * Drops what was closed or taken, re-scores the rest, and ends reviews whose pull request was decided.
     *
     * @return a warning for each item in progress that has just gained a competitor
     */
    public List<Warning> follow(Set<RepoName> repos) {
        List<Warning> warnings = new ArrayList<>();
        for (RepoName repo : repos) {
            store.read(reader -> reader.bucket(repo)).ifPresent(bucket -> {
                followPulls(bucket.name());
                warnings.addAll(followIssues(bucket));
            });
        }
        return warnings;
    }

    private List<Warning> followIssues(QueueRepo bucket) {
        RepoName repo = bucket.name();
        Set<Integer> numbers = store.read(reader -> live(reader, repo)).stream()
                .map(item -> item.ref().number())
                .collect(Collectors.toSet());
        Map<Integer, Appraisal> news = numbers.isEmpty() ? Map.of() : upstream.appraise(repo, numbers);
        return store.change(ledger -> {
            List<Warning> warnings = new ArrayList<>();
            List<QueueItem> items = live(ledger, repo);
            // An item added meanwhile has not been checked.
            if (items.stream().allMatch(item -> numbers.contains(item.ref().number()))) {
                ledger.setFollowed(bucket.id(), bucket.revision());
            }
            for (QueueItem item : items) {
                Appraisal appraisal = news.get(item.ref().number());
                if (appraisal != null && !appraisal.equals(item.appraisal())) {
                    ItemStep step = Lifecycle.reappraise(Lifecycle.settle(item, ledger), appraisal);
                    ledger.apply(step);
                    if (step.action() == ItemAction.FLAG) {
                        warnings.add(new Warning(
                                repo.toString(),
                                "queue",
                                "#" + item.ref().number() + " is in progress and has a competitor: " + step.note()));
                    }
                }
            }
            return warnings;
        });
    }

    private static List<QueueItem> live(QueueReader reader, RepoName repo) {
        return reader.items(repo, 0, Integer.MAX_VALUE).stream()
                .filter(item -> item.state() == ItemState.QUEUED || item.state() == ItemState.IN_PROGRESS)
                .toList();
    }

    /** Notes a repository's open pull requests, and returns the items whose review has ended. */
    List<QueueItem> followPulls(RepoName repo) {
        List<KnownPull> pulls = upstream.pulls(repo);
        return pulls.isEmpty() ? List.of() : store.change(ledger -> applyPulls(ledger, ledger.open(repo), pulls));
    }

    static List<QueueItem> applyPulls(QueueLedger ledger, QueueRepo repo, List<KnownPull> pulls) {
        if (pulls.isEmpty()) {
            return List.of();
        }
        ledger.setOpenPulls(repo.id(), pulls.stream().filter(KnownPull::isOpen).toList());
        Map<IssueRef, Boolean> merged = new HashMap<>();
        pulls.stream()
                .filter(pull -> !pull.isOpen())
                .forEach(pull -> merged.put(new IssueRef(repo.name(), pull.number()), pull.merged()));
        List<QueueItem> ended = new ArrayList<>();
        for (QueueItem item : ledger.items(Set.of(ItemState.IN_REVIEW))) {
            Boolean decision = merged.get(item.standing().pull());
            if (decision != null) {
                ItemStep step = Lifecycle.reviewed(item, decision);
                ledger.apply(step);
                ended.add(step.after());
            }
        }
        return ended;
    }
}
