package dev.paydirt.app.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class StdioFramingTest extends OverStdio {
    private List<JsonNode> replies(String input) {
        return cli.stdin(input)
                .run("mcp")
                .succeeded()
                .out()
                .lines()
                .map(JsonMapper.shared()::readTree)
                .toList();
    }

    static Stream<Arguments> badLines() {
        return Stream.of(
                Arguments.of("{\"jsonrpc\": \"2.0\", \"id\": 7,", -32700),
                Arguments.of("[".repeat(100_000), -32700),
                Arguments.of("null", -32600),
                Arguments.of("[1, 2]", -32600),
                Arguments.of("{\"hello\": 1}", -32600),
                Arguments.of("x".repeat(McpEndpoints.LARGEST_MESSAGE + 5), -32600),
                Arguments.of("{\"jsonrpc\": \"2.0\", \"id\": 7, \"method\": \"dance\"}", -32601),
                Arguments.of("{\"jsonrpc\": \"2.0\", \"id\": 7, \"method\": \"initialize\", \"params\": 3}", -32602),
                Arguments.of("{\"jsonrpc\": \"2.0\", \"id\": 7, \"method\": \"tools/call\"}", -32602),
                Arguments.of(
                        request("dance", "{}").replace("\"id\": 1", "\"id\": 7").strip(), -32602));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("badLines")
    void aBadLineGetsAnErrorAndTheRequestBeforeTheEndOfInputItsAnswer(String line, int code) {
        List<JsonNode> replies = replies(line + "\n" + request("list_queue", "{}"));

        assertThat(replies)
                .hasSize(2)
                .anySatisfy(reply -> assertThat(reply.at("/error/code").asInt(0))
                        .as("%s", reply)
                        .isEqualTo(code))
                .anySatisfy(reply -> assertThat(
                                reply.at("/result/structuredContent/total").asInt(-1))
                        .isZero());
        assertThat(replies.toString()).doesNotContain("Exception", "io.modelcontextprotocol");
    }

    @Test
    void aByteOrderMarkWindowsLineEndsAndAnUnendedLineAreRead() {
        String input = Character.toString(0xfeff)
                + "{'jsonrpc': '2.0', 'method': 'notifications/initialized'}\r\n\r\n{'jsonrpc': '2.0', 'id': 'é', 'method': 'ping'}";

        assertThat(replies(input.replace('\'', '"')))
                .map(JsonNode::toString)
                .containsExactly("{\"jsonrpc\":\"2.0\",\"id\":\"é\",\"result\":{}}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"})
    void eachRevisionThatBeginsWithInitializeIsSpoken(String revision) {
        String hello =
                "{'jsonrpc': '2.0', 'id': 0, 'method': 'initialize', 'params': {'protocolVersion': '%s', 'capabilities': {}, 'clientInfo': {'name': 't', 'version': '1'}}}"
                        .formatted(revision);

        assertThat(replies(hello.replace('\'', '"'))
                        .get(0)
                        .at("/result/protocolVersion")
                        .asString())
                .isEqualTo(revision);
    }

    @Test
    void aBrokenGoalFileIsAToolErrorThatNamesIt() throws IOException {
        Files.writeString(home.resolve("paydirt.yml"), "preferredLanes: [fun]");

        assertThat(error("find_opportunities", "{}")).contains("paydirt.yml");
    }
}
