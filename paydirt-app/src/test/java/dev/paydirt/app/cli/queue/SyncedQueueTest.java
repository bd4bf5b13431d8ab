package dev.paydirt.app.cli.queue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paydirt.app.cli.CliRunner;
import dev.paydirt.app.github.fake.FakeGitHub;
import dev.paydirt.app.github.fake.FakeItem;
import dev.paydirt.app.github.fake.FakeRepo;
import dev.paydirt.app.github.fake.MovableClock;
import dev.paydirt.app.store.Dialect;
import dev.paydirt.app.store.TestStores;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The queue behind a real sync, against a fake GitHub. */
@ParameterizedClass
@EnumSource(Dialect.class)
class SyncedQueueTest {
    @Parameter
    Dialect dialect;

    @TempDir
    Path dir;

    private final MovableClock clock = new MovableClock(Instant.parse("2026-03-10T00:00:00Z"));

    @AutoClose
    private final FakeGitHub github = new FakeGitHub(clock);

    private final FakeRepo repo = github.repo("old/app");
    private CliRunner cli;

    @BeforeEach
    void fileThreeIssues() {
        cli = new CliRunner(dir)
                .clock(clock)
                .env("PAYDIRT_DB", TestStores.fresh(dialect, dir))
                .env("GITHUB_API_URL", github.url())
                .env("GH_TOKEN", FakeGitHub.TOKEN);
        Stream.of("Parser crashes on tabs", "Upload hangs behind proxy", "Wrong colour in legend")
                .forEach(repo::issue);
    }

    private String next() {
        return cli.run("next", "--format", "json")
                .succeeded()
                .json()
                .get("claimed")
                .get(0)
                .get("id")
                .asString();
    }

    @Test
    void whatWasClosedOrTakenSinceTheLastSyncIsNotHandedOut() {
        cli.run("find", "old/app", "--enqueue").succeeded();
        clock.advance(Duration.ofMinutes(16));
        repo.item(3).close();
        repo.pull("bob", "Fixes #2").closes(repo.item(2));

        assertThat(next()).isEqualTo("old/app#1");
        assertThat(cli.run("queue", "list", "--state", "dropped", "--format", "json")
                        .json()
                        .findValuesAsString("id"))
                .containsExactlyInAnyOrder("old/app#2", "old/app#3");
    }

    @Test
    void theOwnersLimitHoldsThroughARenameUntilThePullRequestMerges() {
        repo.file(".loopover-miner.yml", "maxConcurrentClaims: 1");
        cli.run("find", "old/app", "--enqueue").succeeded();
        String first = next();
        clock.advance(Duration.ofMinutes(1));
        FakeItem pull = repo.pull("ann", "A fix");
        repo.rename("new/app");
        cli.run("sync").succeeded();
        cli.run("done", first, "--pr", pull.url()).succeeded();
        assertThat(cli.run("next").err()).contains("new/app (1 of 1, its owner's limit)");

        clock.advance(Duration.ofMinutes(16));
        pull.merge();
        assertThat(next()).startsWith("new/app#");
        assertThat(cli.run("queue", "history", first, "--format", "json").json().findValuesAsString("action"))
                .endsWith("submit", "merge");
    }
}
