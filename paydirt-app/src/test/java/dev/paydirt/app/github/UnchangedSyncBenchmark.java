package dev.paydirt.app.github;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paydirt.app.github.fake.FakeGitHub;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Times whole `sync` processes over 100 unchanged repositories at 100 ms a request. It runs only when named with -Dtest. */
class UnchangedSyncBenchmark {
    @Test
    void hundredUnchangedRepositories(@TempDir Path home) throws Exception {
        try (FakeGitHub github = new FakeGitHub(Clock.systemUTC())) {
            IntStream.range(0, 100).forEach(i -> github.repo("acme/app" + i).issues(5));
            assertThat(ChildProcess.launch(github, home, "sync", "org:acme").waitFor())
                    .isZero();
            github.latency(Duration.ofMillis(100));
            for (int run = 0; run < 3; run++) {
                github.resetCounts();
                Instant start = Instant.now();
                assertThat(ChildProcess.launch(github, home, "sync").waitFor()).isZero();
                System.out.printf(
                        "unchanged: %.2f s (first request after %.2f s), %d requests, %d at once, quota spent %d%n",
                        Duration.between(start, Instant.now()).toMillis() / 1e3,
                        Duration.between(start, github.calls().get(0).request().at())
                                        .toMillis()
                                / 1e3,
                        github.calls().size(),
                        github.mostAtOnce(),
                        github.quotaSpent());
            }
        }
    }
}
