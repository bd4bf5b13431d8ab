package dev.paydirt.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Real history, ranked as of a past day from all of it and from only the records begun by then. */
class CorpusAsOfTest {
    private static final String THEN = "2022-06-01T00:00:00Z";

    @Test
    void laterRecordsDoNotChangeThePast(@TempDir Path home) throws IOException {
        Path corpus = Path.of(System.getProperty("paydirt.shared", ""), "corpus", "bitcoin-core__secp256k1");
        assumeTrue(Files.isDirectory(corpus), "the corpus is not at " + corpus);
        List<String> early = new ArrayList<>();
        for (String kind : List.of("issues", "pulls", "comments", "events")) {
            try (BufferedReader lines = new BufferedReader(new InputStreamReader(
                    new GZIPInputStream(Files.newInputStream(corpus.resolve(kind + ".jsonl.gz"))), UTF_8))) {
                lines.lines().filter(CorpusAsOfTest::isEarly).forEach(early::add);
            }
        }
        Files.write(home.resolve("early.jsonl"), early);
        CliRunner cli = new CliRunner(home);
        cli.run("import", "early.jsonl").succeeded();
        CliRunner.Result before =
                cli.run("find", "--all", "--as-of", THEN, "--format", "json").succeeded();

        JsonNode later = cli.run("import", corpus.toString(), "--format", "json")
                .succeeded()
                .json();

        assertThat(later.at("/repos/0/changed").asInt()).isGreaterThan(1000);
        assertThat(before.json().get("ranked")).hasSizeGreaterThan(50);
        assertThat(cli.run("find", "--all", "--as-of", THEN, "--format", "json"))
                .isEqualTo(before);
    }

    /** An issue's record has its final title, so later renames come with it: they are what rewinds the title. */
    private static boolean isEarly(String line) {
        JsonNode record = JsonMapper.shared().readTree(line);
        return record.get("created_at").asString().compareTo(THEN) <= 0 || record.has("rename");
    }
}
