package dev.paydirt.app.github;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.paydirt.app.github.fake.FakeCorpus;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** Set -Dpaydirt.parity=OWNER__REPO to try another repository of the corpus. */
class CorpusParityTest extends AgainstTheFake {
    @ParameterizedTest
    @EnumSource(Api.class)
    void aSyncedHistoryRanksAsItsImportDoes(Api api) {
        Path folder = Path.of(
                System.getProperty("paydirt.shared", ""),
                "corpus",
                System.getProperty("paydirt.parity", "bitcoin-core__secp256k1"));
        assumeTrue(Files.isDirectory(folder), "the corpus is not at " + folder);
        use(api);
        FakeCorpus.load(github.limit("anonymous", 5000), folder);
        JsonNode report =
                json("sync", "--history", folder.getFileName().toString().replace("__", "/"));
        int items = report.at("/repos/0/issues").asInt()
                + report.at("/repos/0/pullRequests").asInt();
        System.out.printf(
                "%s over %s: %d issues and pull requests, %d requests, quota %d%n",
                folder.getFileName(), api, items, requests().size(), github.quotaSpent());
        assertThat(report.path("warnings")).isEmpty();
        if (api == Api.GRAPHQL) {
            assertThat(requests()).hasSizeLessThanOrEqualTo(8 + 3 * items / 100);
        }

        cli.run("import", folder.toString(), "--db", "imported.db").succeeded();
        for (String time : List.of("2026-09-01T12:00:00Z", "2022-06-01T00:00:00Z")) {
            JsonNode imported = json("find", "--all", "--as-of", time, "--db", "imported.db")
                    .path("ranked");
            assertThat(imported).isNotEmpty();
            assertThat(scores(json("find", "--all", "--as-of", time).path("ranked")))
                    .containsExactlyElementsOf(scores(imported));
        }
    }

    private static List<String> scores(JsonNode ranked) {
        return ranked.valueStream()
                .map(entry -> Stream.of(
                                "number", "rankScore", "potential", "feasibility", "laneFit", "freshness", "dupRisk")
                        .map(field -> entry.path(field).toString())
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
