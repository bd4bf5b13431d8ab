package dev.paydirt.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paydirt.app.cli.CliRunner;
import dev.paydirt.app.contract.Contract;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;

/** A store of each released schema opens whole. Its dump, and what was read from it then, are never rewritten. */
class ReleasedStoresTest {
    private static final Path FOLDER = Contract.FOLDER.resolve("stores");
    private static final int FIRST_RELEASED = 3;

    @TempDir
    Path home;

    static Stream<Arguments> released() {
        return IntStream.rangeClosed(FIRST_RELEASED, Migrator.MIGRATIONS.size())
                .boxed()
                .flatMap(schema -> Stream.of(Dialect.values()).map(dialect -> Arguments.of(dialect, schema)));
    }

    @ParameterizedTest
    @MethodSource("released")
    void opensWholeAndGoesOnWorking(Dialect dialect, int schema) throws Exception {
        Path dump = FOLDER.resolve(dialect.folder() + "-" + schema + ".sql");
        Path reading = FOLDER.resolve(dialect.folder() + "-" + schema + ".jsonl");
        if (Contract.RECORDING && schema == Migrator.MIGRATIONS.size() && !Files.exists(dump)) {
            record(dialect, dump, reading);
        }
        assertThat(dump)
                .as("a store of schema %d; to make one, %s", schema, Contract.HOW_TO_RECORD)
                .exists();
        String location = TestStores.fresh(dialect, home);
        SqlDump.load(Files.readString(dump), dialect, location);

        JsonNode now = SampleStore.read(home, location);
        for (String line : Files.readAllLines(reading)) {
            assertKept("", JsonMapper.shared().readTree(line), now);
        }

        CliRunner cli = SampleStore.cli(home, location);
        assertThat(SampleStore.run(cli, "find --offline --all")
                        .required("totalCandidates")
                        .asInt())
                .isEqualTo(7);
        String token = SampleStore.run(cli, "next --worker ann --request-id request-1 --offline")
                .at("/claimed/0/token")
                .asString();
        SampleStore.run(cli, "done " + SampleStore.CLAIMED + " --token " + token);
        JsonNode claim = SampleStore.run(cli, "next --offline").requiredAt("/claimed/0");
        assertThat(claim.required("id").asString()).isEqualTo("acme/widgets#5");
        assertThat(claim.required("token").asLong()).isGreaterThan(Long.parseLong(token));
        SampleStore.run(
                cli.stdin("[{\"number\": 1, \"title\": \"New\", \"state\": \"open\"}]"), "import - --repo acme/new");
    }

    private void record(Dialect dialect, Path dump, Path reading) throws IOException {
        String location = TestStores.fresh(dialect, home);
        SampleStore.fill(home, location);
        StringBuilder lines = new StringBuilder();
        SampleStore.read(home, location)
                .forEachEntry((name, value) -> lines.append(
                                JsonNodeFactory.instance.objectNode().set(name, value))
                        .append('\n'));
        Files.createDirectories(FOLDER);
        Files.writeString(reading, lines);
        Files.writeString(dump, SqlDump.of(location));
    }

    /** Objects may have gained fields since; all else must be equal. */
    private static void assertKept(String path, JsonNode then, JsonNode now) {
        if (then.isObject()) {
            then.forEachEntry((name, value) -> assertKept(path + "/" + name, value, now.path(name)));
        } else if (then.isArray()) {
            assertThat(now.size()).as("the length of %s", path).isEqualTo(then.size());
            for (int i = 0; i < then.size(); i++) {
                assertKept(path + "/" + i, then.get(i), now.path(i));
            }
        } else {
            assertThat(now.toString()).as(path).isEqualTo(then.toString());
        }
    }
}
