package dev.paydirt.app.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

class ContractTest {
    @TempDir
    Path dir;

    private Path file;

    @BeforeEach
    void recordOnePromise() throws IOException {
        file = dir.resolve("contract.txt");
        new Contract().add("find", "limit=integer").check(file, true);
    }

    @Test
    void anAdditionFailsUntilItIsRecorded() throws IOException {
        Contract grown = new Contract().add("find", "limit=integer").add("find", "all=boolean");

        assertThatThrownBy(() -> grown.check(file, false)).hasMessageContaining("find: all=boolean");
        grown.check(file, true);
        grown.check(file, false);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRemovalOrAChangeFailsEvenWhenRecording(boolean recording) {
        for (Contract broken : List.of(new Contract(), new Contract().add("find", "limit=string"))) {
            assertThatThrownBy(() -> broken.check(file, recording)).hasMessageContaining("find: limit=integer");
        }
        assertThat(file).hasContent("find: limit=integer");
    }

    @Test
    void anInputThatBecomesRequiredIsAChange() throws IOException {
        Path tool = dir.resolve("tool.txt");
        input("{'type': 'object', 'properties': {}}").check(tool, true);

        assertThatThrownBy(
                        () -> input("{'type': 'object', 'properties': {'id': {'type': 'string'}}, 'required': ['id']}")
                                .check(tool, true))
                .hasMessageContaining("requires()");
    }

    private static Contract input(String schema) {
        Contract contract = new Contract();
        Shapes.input(contract, "tool", JsonMapper.shared().readTree(schema.replace('\'', '"')));
        return contract;
    }
}
