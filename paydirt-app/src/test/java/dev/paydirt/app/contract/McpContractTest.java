package dev.paydirt.app.contract;

import dev.paydirt.app.cli.CliRunner;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class McpContractTest {
    @Test
    void everyToolKeepsItsNameArgumentsAndResult(@TempDir Path home) throws IOException {
        JsonNode listed = new CliRunner(home)
                .stdin("{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"tools/list\"}\n")
                .run("mcp")
                .succeeded()
                .json();

        Contract contract = new Contract();
        for (JsonNode tool : listed.requiredAt("/result/tools")) {
            String name = tool.required("name").asString();
            Shapes.input(contract, name + " takes", tool.required("inputSchema"));
            Shapes.output(contract, name + " gives", tool.required("outputSchema"));
        }
        contract.check("mcp");
    }
}
