package dev.paydirt.app.guides;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paydirt.app.cli.CliRunner;
import dev.paydirt.app.github.fake.FakeGitHub;
import dev.paydirt.app.github.fake.FakeRepo;
import dev.paydirt.app.github.fake.MovableClock;
import dev.paydirt.app.store.Dialect;
import dev.paydirt.app.store.TestStores;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Follows each guide from top to bottom, against a fake GitHub that has the repositories they speak of. */
class GuidesTest {
    private static final String EXAMPLE_STORE = "postgresql://paydirt@db.example/paydirt";

    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(strings = {"weekend", "gittensor", "fleet"})
    void everyCommandPrintsWhatTheGuideShows(String name) throws IOException {
        String page = Files.readString(Path.of(System.getProperty("paydirt.root"), "docs", "guides", name + ".md"));
        if (page.contains(EXAMPLE_STORE)) {
            page = page.replace(EXAMPLE_STORE, TestStores.fresh(Dialect.POSTGRESQL, home));
        }
        List<Guide.Step> steps = Guide.steps(page);
        assertThat(steps).hasAtLeastOneElementOfType(Guide.Command.class);

        try (FakeGitHub github = threeProjects();
                Shell shell = new Shell(
                        home,
                        new CliRunner(home).env("GITHUB_API_URL", github.url()).env("GH_TOKEN", FakeGitHub.TOKEN))) {
            for (Guide.Step step : steps) {
                if (step instanceof Guide.SavedFile file) {
                    Files.writeString(home.resolve(file.name()), file.text());
                } else if (step instanceof Guide.Command command) {
                    command.check(shell.run(command.line()));
                }
            }
        }
    }

    private static FakeGitHub threeProjects() {
        MovableClock clock = new MovableClock(Instant.now().minus(Duration.ofDays(10)));
        FakeGitHub github = new FakeGitHub(clock);
        FakeRepo widgets = github.repo("acme/widgets");
        widgets.issue("Slider throws when its range is empty").label("bug").label("good first issue");
        widgets.issue("Tooltip stays open after a scroll").label("bug").label("help wanted");
        widgets.issue("Document the keyboard shortcuts").label("documentation");
        widgets.issue("Date picker skips the leap day").label("bug");
        widgets.issue("Tabs lose focus on resize");
        widgets.issue("Modal ignores the escape key");
        widgets.pull("bob", "Fixes #2");
        FakeRepo parser = github.repo("acme/parser");
        parser.issue("Trailing comma crashes the lexer").label("bug").label("help wanted");
        parser.issue("Wrong column reported after a tab").label("bug");
        parser.issue("It does not work").body("").label("needs info");
        parser.issue("Nested comments are cut short");
        parser.issue("Hex literals overflow silently");
        parser.pull("max", "Speeds up the scanner").merge();
        parser.pull("max", "Tidies the grammar").merge();
        FakeRepo charts =
                github.repo("tidal/charts").file("CONTRIBUTING.md", "We do not accept AI-generated pull requests.");
        charts.issue("Legend overlaps the axis").label("bug").label("help wanted");
        charts.issue("Export to SVG drops the fonts").label("bug");
        github.repo("acme/router").issues(4);
        clock.advance(Duration.ofDays(10));
        return github;
    }
}
