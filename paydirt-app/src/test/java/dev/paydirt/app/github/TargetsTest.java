package dev.paydirt.app.github;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paydirt.app.cli.CliRunner;
import dev.paydirt.app.github.fake.FakeGitHub;
import dev.paydirt.app.github.fake.FakeRepo;
import dev.paydirt.app.github.fake.FakeRequest;
import dev.paydirt.app.service.IssueRef;
import dev.paydirt.app.service.Progress;
import dev.paydirt.app.service.sync.Notes;
import dev.paydirt.app.service.sync.Remote;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class TargetsTest extends AgainstTheFake {
    @Test
    void anOwnerStandsForItsLiveRepositories() {
        github.repo("user1/app").issues(1);
        github.repo("user1/relic").issues(1).set("archived", true);
        JsonNode found = json("find", "org:User1");
        assertThat(found.path("ranked").findValuesAsString("repo")).containsExactly("user1/app");
        assertThat(found.path("warnings").toString()).contains("left out 1 of 2");
        assertThat(cli.run("sync", "org:nobody").exitCode()).isEqualTo(1);
    }

    @Test
    void starredNeedsAToken() {
        github.repo("acme/app").issues(1).star();
        github.repo("acme/lib").issues(1);
        assertThat(offered("starred")).containsExactly("acme/app#1");
        use(Api.REST);
        assertThat(cli.run("find", "starred").err()).contains("need a token");
    }

    @Test
    void aSearchRanksItsMatchesWithAllThatIsKnownOfTheirRepositories() {
        FakeRepo app = github.repo("acme/app").issues(3);
        app.item(1).label("bug");
        app.item(2).label("bug");
        app.pull("rival", "Fixes #2");
        github.repo("other/lib").issue().label("bug");
        assertThat(offered("--search", "label:bug")).containsExactlyInAnyOrder("acme/app#1", "other/lib#1");
        assertThat(offered("other/lib", "--search", "label:bug")).containsExactly("other/lib#1");
    }

    @Test
    void aSearchSaysWhatGitHubHeldBack() {
        github.repo("acme/app").issues(1001);
        Remote.Found<IssueRef> found =
                remote(Notes.inMemory(), Progress.NONE, Duration.ofSeconds(30)).search("crash", List.of());
        assertThat(found.items()).hasSize(1000);
        assertThat(found.omissions()).singleElement().asString().contains("1000 of 1001");
    }

    @Test
    void syncWithNoTargetTakesTheGoalsAndThoseSyncedBefore() throws IOException {
        github.repo("acme/app");
        github.repo("acme/lib");
        cli.run("sync", "acme/lib", "acme/typo").succeeded();
        goal("repos: [acme/app]");
        assertThat(json("sync").path("repos").findValuesAsString("repo")).containsExactly("acme/app", "acme/lib");
    }

    @Test
    void aMistypedTargetIsRefusedBeforeAnyRequest() {
        CliRunner.Result result = cli.run("sync", "org:acme", "widgets");
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("\"widgets\" is not a target");
        assertThat(requests()).isEmpty();
    }

    @Test
    void anEnterpriseServerHasItsOwnPathsTokenAndNames() {
        github.enterprise("git.corp.example").repo("acme/app").issues(1);
        cli.env("GITHUB_API_URL", github.url())
                .env("GH_TOKEN", "ghp_forAnotherServer")
                .env("GH_ENTERPRISE_TOKEN", FakeGitHub.TOKEN);
        assertThat(offered("acme/app")).containsExactly("git.corp.example/acme/app#1");
        assertThat(requests()).anyMatch(FakeRequest::isGraphQl);
        github.resetCounts();
        assertThat(offered("acme/app")).hasSize(1);
        assertThat(requests()).isEmpty();
        assertThat(cli.run("doctor").succeeded().out()).contains("no rate limits");
    }
}
