package dev.paydirt.app.github;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paydirt.app.cli.CliRunner;
import dev.paydirt.app.github.fake.FakeGitHub;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DoctorTest extends AgainstTheFake {
    @Test
    void aHealthySetUpPassesAndSpendsNoQuota() {
        JsonNode report = json("doctor");
        assertThat(report.path("checks").findValuesAsString("name")).containsExactly("token", "quota", "store", "goal");
        assertThat(report.path("checks").findValuesAsString("status")).containsOnly("ok");
        assertThat(report.toString()).contains("GH_TOKEN", "core 5000 of 5000").doesNotContain(FakeGitHub.TOKEN);
        assertThat(github.quotaSpent()).isZero();
    }

    @Test
    void noTokenIsAWarningWithItsFix() {
        use(Api.REST);
        assertThat(cli.run("doctor").succeeded().out()).contains("warning", "gh auth login", "60 of 60");
    }

    @Test
    void eachBrokenPartIsReportedWhateverBecameOfTheOthers() throws IOException {
        goal("prefferedLanes: [bug]");
        Files.writeString(home.resolve("paydirt.db"), "This is no database. ".repeat(100));
        CliRunner.Result result = cli.env("GH_TOKEN", "ghp_expired").run("doctor", "--format", "json");
        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.json().path("checks").findValuesAsString("status"))
                .containsExactly("failed", "warning", "failed", "failed");
        assertThat(result.json().path("checks"))
                .allMatch(check -> check.path("fix").isString());
    }
}
