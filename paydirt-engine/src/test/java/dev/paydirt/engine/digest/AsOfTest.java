package dev.paydirt.engine.digest;

import static dev.paydirt.engine.Stories.CLEAR_BUG;
import static dev.paydirt.engine.Stories.MAINTAINER;
import static dev.paydirt.engine.Stories.daysAgo;
import static dev.paydirt.engine.Stories.pull;
import static dev.paydirt.engine.Stories.user;
import static org.assertj.core.api.Assertions.assertThat;

import dev.paydirt.engine.model.Comment;
import dev.paydirt.engine.model.Event;
import dev.paydirt.engine.model.Issue;
import dev.paydirt.engine.model.Link;
import dev.paydirt.engine.model.RepoName;
import dev.paydirt.engine.model.Snapshot;
import dev.paydirt.engine.text.Cue;
import java.util.List;
import org.junit.jupiter.api.Test;

class AsOfTest {
    private static final Snapshot FINAL = Snapshot.builder()
            .title("New title")
            .body(CLEAR_BUG + "See src/a/B.java, blocked by #4")
            .author(user("Rae"))
            .createdAt(daysAgo(100))
            .closedAt(daysAgo(20))
            .updatedAt(daysAgo(10))
            .state(Snapshot.State.CLOSED)
            .labels(List.of("duplicate"))
            .assignees(List.of("Bob"))
            .locked(true)
            .commentCount(1)
            .links(List.of(new Link(RepoName.parse("x/y"), 3, true, "cat")))
            .build();
    private static final Issue ISSUE = new Issue(
            1,
            List.of(FINAL),
            List.of(
                    new Comment(7, user("bob"), daysAgo(60), daysAgo(30), "Never mind"),
                    new Comment(7, user("bob"), daysAgo(60), daysAgo(60), "I'll take this, see #2")),
            List.of(
                    new Event(Event.Kind.RENAMED, daysAgo(50), MAINTAINER, "New title", "Old title"),
                    new Event(Event.Kind.LABELED, daysAgo(80), MAINTAINER, "bug")));

    private static IssueState at(Issue issue, int days) {
        return IssueDigest.of(issue).asOf(daysAgo(days).getEpochSecond());
    }

    @Test
    void finalValuesCountOnlyFromTheRecordsTime() {
        assertThat(at(ISSUE, 101)).isNull();
        assertThat(at(ISSUE, 90).labels()).isEmpty();
        assertThat(at(ISSUE, 11).labels()).containsExactly("bug");
        assertThat(at(ISSUE, 11).assignees()).isEmpty();
        assertThat(at(ISSUE, 11).locked()).isFalse();
        assertThat(at(ISSUE, 10).labels()).containsExactly("duplicate");
    }

    @Test
    void aClosingCountsFromItsOwnTime() {
        assertThat(at(ISSUE, 21).open()).isTrue();
        assertThat(at(ISSUE, 20).open()).isFalse();
    }

    @Test
    void titlesAreRewoundAndCommentsReadAsTheyStood() {
        assertThat(at(ISSUE, 51).title().text()).isEqualTo("Old title");
        assertThat(at(ISSUE, 50).title().text()).isEqualTo("New title");
        assertThat(at(ISSUE, 31).remarks()).singleElement().matches(remark -> remark.says(Cue.CLAIM));
        assertThat(at(ISSUE, 30).remarks()).singleElement().matches(remark -> !remark.says(Cue.CLAIM));
    }

    @Test
    void aNewerThinnerRecordTakesNothingAway() {
        IssueState state = at(
                new Issue(
                        1,
                        List.of(
                                Snapshot.builder()
                                        .updatedAt(daysAgo(1))
                                        .title("Third title")
                                        .build(),
                                FINAL),
                        List.of(),
                        List.of()),
                0);
        assertThat(state.title().text()).isEqualTo("Third title");
        assertThat(state.describes(Cue.STEPS)).isTrue();
        assertThat(state.labels()).containsExactly("duplicate");
        assertThat(state.open()).isFalse();
    }

    @Test
    void aPullRequestIsOpenUntilItCloses() {
        PullDigest pull = PullDigest.of(pull(2, user("bob"), "Fixes #1", 9, Snapshot.State.MERGED, 4));
        assertThat(pull.asOf(daysAgo(10).getEpochSecond())).isNull();
        assertThat(pull.asOf(daysAgo(5).getEpochSecond())).matches(state -> state.open() && !state.merged());
        assertThat(pull.asOf(daysAgo(4).getEpochSecond())).matches(state -> !state.open() && state.merged());
    }

    @Test
    void packingLosesNothing() {
        IssueDigest issue = IssueDigest.of(ISSUE);
        PullDigest pull = PullDigest.of(pull(2, user("b\u00f6b"), "Fixes x/y#1", 9, Snapshot.State.MERGED, 4));
        assertThat(DigestCodec.unpackIssue(DigestCodec.pack(issue)))
                .usingRecursiveComparison()
                .isEqualTo(issue);
        assertThat(DigestCodec.unpackPull(DigestCodec.pack(pull)))
                .usingRecursiveComparison()
                .isEqualTo(pull);
    }
}
