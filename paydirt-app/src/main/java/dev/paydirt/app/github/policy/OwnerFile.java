package dev.paydirt.app.github.policy;

import dev.paydirt.engine.model.MinerGoalSpec;
import dev.paydirt.engine.model.Wish;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.yaml.YAMLMapper;

/**
 * What an owner's {@code .loopover-miner.yml} or {@code .json} asks for. Other keys, and values of the wrong type, are
 * ignored.
 *
 * @param cap how many issues one contributor may hold at once; null if the file does not say
 */
public record OwnerFile(
        List<Wish> wishes, MinerGoalSpec goal, @Nullable Integer cap) {
    public static final OwnerFile NONE = new OwnerFile(List.of(), MinerGoalSpec.NONE, null);

    private static final int LONGEST = 64 * 1024;
    private static final int MOST_ENTRIES = 200;

    public static OwnerFile read(String path, String text) {
        if (text.length() > LONGEST) {
            return unreadable(path);
        }
        JsonNode root;
        try {
            String content = text.replace("\uFEFF", "");
            root = path.endsWith(".json") ? JsonMapper.shared().readTree(content) : new YAMLMapper().readTree(content);
        } catch (JacksonException malformed) {
            return unreadable(path);
        }
        List<Wish> wishes = new ArrayList<>();
        if (says(root.path("minerEnabled"), "false", "no", "off")) {
            wishes.add(new Wish(Wish.Kind.MINERS_DISABLED, path, "minerEnabled: false"));
        } else if (says(root.path("killSwitch").path("paused"), "true", "yes", "on")) {
            wishes.add(new Wish(Wish.Kind.MINERS_DISABLED, path, "killSwitch.paused: true"));
        }
        MinerGoalSpec goal = MinerGoalSpec.builder()
                .preferredLabels(texts(root.path("preferredLabels")))
                .blockedLabels(texts(root.path("blockedLabels")))
                .wantedPaths(texts(root.path("wantedPaths")))
                .blockedPaths(texts(root.path("blockedPaths")))
                .build();
        int cap = root.path("maxConcurrentClaims").asInt(-1);
        boolean capped = cap >= 0 && !root.path("maxConcurrentClaims").isNull();
        return new OwnerFile(wishes, goal, capped ? cap : null);
    }

    private static OwnerFile unreadable(String path) {
        return new OwnerFile(List.of(new Wish(Wish.Kind.POLICY_UNKNOWN, path, "")), MinerGoalSpec.NONE, null);
    }

    private static boolean says(JsonNode value, String... spellings) {
        return List.of(spellings).contains(value.asString("").toLowerCase(Locale.ROOT));
    }

    private static List<String> texts(JsonNode value) {
        return (value.isArray() ? value.valueStream() : Stream.of(value))
                .filter(JsonNode::isString)
                .map(entry -> entry.asString().strip())
                .filter(entry -> !entry.isEmpty())
                .limit(MOST_ENTRIES)
                .toList();
    }
}
