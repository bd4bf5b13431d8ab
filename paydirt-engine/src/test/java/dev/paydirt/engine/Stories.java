package dev.paydirt.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paydirt.engine.model.Comment;
import dev.paydirt.engine.model.Event;
import dev.paydirt.engine.model.Issue;
import dev.paydirt.engine.model.MinerGoalSpec;
import dev.paydirt.engine.model.Person;
import dev.paydirt.engine.model.PullRequest;
import dev.paydirt.engine.model.RepoFacts;
import dev.paydirt.engine.model.RepoHistory;
import dev.paydirt.engine.model.RepoName;
import dev.paydirt.engine.model.Snapshot;
import dev.paydirt.engine.rank.OpportunityRanker;
import dev.paydirt.engine.signal.Opportunity;
import dev.paydirt.engine.signal.Reason;
import dev.paydirt.engine.signal.Signals;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Builders that let a test tell an issue's story. */
public final class Stories {
    public static final Instant NOW = Instant.parse("2026-06-01T00:00:00Z");
    public static final Person MAINTAINER = new Person("mia", Person.Role.MAINTAINER);
    public static final String CLEAR_BUG = """
            Saving a document with an empty name loses the changes without any message.

            Steps to reproduce:
            1. Open a new document and type a line.
            2. Clear the name field and press Save.
            """;

    private static final List<String> TITLES = List.of(
            "Saving crashes",
            "Wrong colour in the legend",
            "Export drops headers",
            "Login hangs on retry",
            "Dates shift overnight",
            "Search ignores accents",
            "Upload fails when paused");

    private Stories() {}

    public static Instant daysAgo(int days) {
        return NOW.minus(Duration.ofDays(days));
    }

    public static Person user(String login) {
        return new Person(login, Person.Role.OTHER);
    }

    public static IssueStory anIssue(int number) {
        return new IssueStory(number);
    }

    public static PullRequest openPull(int number, String author, String body) {
        return pull(number, user(author), body, 1, Snapshot.State.OPEN, 1);
    }

    public static PullRequest pull(
            int number, Person author, String body, int openedDaysAgo, Snapshot.State state, int endedDaysAgo) {
        return new PullRequest(
                number,
                List.of(Snapshot.builder()
                        .title("A change")
                        .body(body)
                        .author(author)
                        .createdAt(daysAgo(openedDaysAgo))
                        .state(state)
                        .closedAt(state == Snapshot.State.OPEN ? null : daysAgo(endedDaysAgo))
                        .mergedAt(state == Snapshot.State.MERGED ? daysAgo(endedDaysAgo) : null)
                        .build()));
    }

    public static RepoHistory repo(String name, RepoFacts facts, List<IssueStory> issues, List<PullRequest> pulls) {
        return new RepoHistory(
                RepoName.parse(name),
                facts,
                issues.stream().map(IssueStory::build).toList(),
                pulls);
    }

    /** Assesses one repository now, by issue number. */
    public static Map<Integer, Opportunity> assess(MinerGoalSpec goal, List<IssueStory> issues, PullRequest... pulls) {
        return Signals.assess(List.of(repo("acme/widgets", RepoFacts.NONE, issues, List.of(pulls))), goal, NOW).stream()
                .collect(Collectors.toMap(Opportunity::number, found -> found));
    }

    public static Opportunity assess(IssueStory issue, PullRequest... pulls) {
        return assess(MinerGoalSpec.NONE, List.of(issue), pulls).get(issue.number);
    }

    public static double score(Opportunity found) {
        return OpportunityRanker.rankOpportunityScore(found.rankInput());
    }

    public static List<String> codes(Opportunity found) {
        return found.reasons().stream().map(Reason::code).toList();
    }

    public static final class IssueStory {
        private final int number;
        private final Snapshot.Builder record;
        private final List<Comment> comments = new ArrayList<>();
        private final List<Event> events = new ArrayList<>();

        private IssueStory(int number) {
            this.number = number;
            this.record = Snapshot.builder()
                    .title(TITLES.get(number % TITLES.size()))
                    .body(CLEAR_BUG)
                    .author(user("reporter"))
                    .createdAt(daysAgo(3))
                    .state(Snapshot.State.OPEN);
        }

        public IssueStory with(UnaryOperator<Snapshot.Builder> change) {
            assertThat(change.apply(record)).isSameAs(record);
            return this;
        }

        public IssueStory saying(String title, String body) {
            return with(it -> it.title(title).body(body));
        }

        public IssueStory labelled(String... labels) {
            return with(it -> it.labels(List.of(labels)));
        }

        public IssueStory opened(int days) {
            return with(it -> it.createdAt(daysAgo(days)));
        }

        public IssueStory closed(int days) {
            return with(it -> it.state(Snapshot.State.CLOSED).closedAt(daysAgo(days)));
        }

        public IssueStory comment(Person author, int days, String body) {
            comments.add(new Comment(comments.size() + 1L, author, daysAgo(days), daysAgo(days), body));
            return this;
        }

        public IssueStory event(Event.Kind kind, Person actor, int days, String value) {
            events.add(new Event(kind, daysAgo(days), actor, value));
            return this;
        }

        public Issue build() {
            return new Issue(number, List.of(record.build()), comments, events);
        }
    }
}
