package dev.paydirt.app.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paydirt.app.cli.CliRunner;
import dev.paydirt.app.github.fake.FakeGitHub;
import dev.paydirt.app.github.fake.FakeRepo;
import dev.paydirt.app.github.fake.MovableClock;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Runs {@code paydirt mcp} in this process, once for each call, on a real store and against the fake GitHub. */
abstract class OverStdio {
    static final String WIDGETS = "{'targets': [{'owner': 'acme', 'repo': 'widgets'}]}";

    @TempDir
    Path home;

    final MovableClock clock = new MovableClock(Instant.parse("2026-09-01T12:00:00Z"));

    @AutoClose
    final FakeGitHub github = new FakeGitHub(clock);

    final FakeRepo widgets = github.repo("acme/widgets");
    CliRunner cli;

    @BeforeEach
    void pointAtTheFake() {
        cli = new CliRunner(home)
                .clock(clock)
                .env("GITHUB_API_URL", github.url())
                .env("GH_TOKEN", FakeGitHub.TOKEN);
    }

    /** Single quotes stand for double ones. */
    static String request(String tool, String arguments) {
        return "{'jsonrpc': '2.0', 'id': 1, 'method': 'tools/call', 'params': {'name': '%s', 'arguments': %s}}\n"
                .formatted(tool, arguments)
                .replace('\'', '"');
    }

    JsonNode call(String tool, String arguments) {
        return cli.stdin(request(tool, arguments)).run("mcp").succeeded().json().required("result");
    }

    JsonNode answer(String tool, String arguments) {
        JsonNode result = call(tool, arguments);
        assertThat(result.required("isError").asBoolean()).as("%s", result).isFalse();
        return result.required("structuredContent");
    }

    String error(String tool, String arguments) {
        JsonNode result = call(tool, arguments);
        assertThat(result.required("isError").asBoolean()).as("%s", result).isTrue();
        return result.requiredAt("/content/0/text").asString();
    }

    JsonNode find(String arguments) {
        return answer("find_opportunities", arguments);
    }

    static List<String> each(JsonNode array, String field) {
        return array.valueStream()
                .map(entry -> entry.required(field).asString())
                .toList();
    }
}
