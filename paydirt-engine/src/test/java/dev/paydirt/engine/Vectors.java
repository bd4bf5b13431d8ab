package dev.paydirt.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Inputs and observed outputs of a peer's ranker and queue, where that outside data is present. */
public final class Vectors {
    private Vectors() {}

    public static JsonNode cases(String name) {
        Path file = Path.of(System.getProperty("paydirt.shared", "absent"), "vectors", name + ".json");
        assumeTrue(Files.exists(file), "the outside data is absent: " + file);
        JsonNode cases = new JsonMapper().readTree(file).get("cases");
        assertThat(cases.size()).isPositive();
        return cases;
    }

    public static double number(JsonNode node) {
        return node.isString() ? Double.parseDouble(node.asString()) : node.asDouble();
    }

    public static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }
}
