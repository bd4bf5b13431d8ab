package dev.paydirt.app.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.paydirt.app.service.IssueRef;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class SchemasTest {
    enum State {
        IN_REVIEW,
        DONE
    }

    record Inner(IssueRef id) {}

    record Outer(
            int count,
            @Nullable Instant at,
            List<@Nullable Double> scores,
            Map<String, Boolean> flags,
            State state,
            SchemasTest.@Nullable Inner inner) {}

    record Odd(Optional<String> maybe) {}

    @Test
    void aViewIsDescribedAsJsonWritesIt() {
        assertThat(JsonMapper.shared().readTree(Json.text(Schemas.of(Outer.class))))
                .isEqualTo(JsonMapper.shared().readTree("""
            {"type": "object", "required": ["count", "at", "scores", "flags", "state", "inner"], "properties": {
              "count": {"type": "integer"},
              "at": {"anyOf": [{"type": "string", "format": "date-time"}, {"type": "null"}]},
              "scores": {"type": "array", "items": {"anyOf": [{"type": "number"}, {"type": "null"}]}},
              "flags": {"type": "object", "additionalProperties": {"type": "boolean"}},
              "state": {"type": "string", "enum": ["in_review", "done"]},
              "inner": {"anyOf": [
                {"type": "object", "required": ["id"], "properties": {"id": {"type": "string"}}}, {"type": "null"}]}}}
            """));
    }

    @Test
    void aTypeThatJsonCannotWriteIsRefused() {
        assertThatThrownBy(() -> Schemas.of(Odd.class)).hasMessageContaining("Optional");
    }
}
