package dev.paydirt.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paydirt.engine.model.LabelMeaning;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LabelReaderTest {
    @ParameterizedTest
    @CsvSource({
        "good-first-issue,BEGINNER",
        ":tada: Good First Issue,BEGINNER",
        "\ud83d\udc23 good first issue,BEGINNER",
        "E-easy,BEGINNER",
        "status: blocked,BLOCKED",
        "type/bug,BUG",
        "defect,BUG",
        "R: duplicate,DUPLICATE",
        "not a bug,WONTFIX",
        "Help Wanted!,HELP_WANTED",
        "not reproducible,NEEDS_INFO",
        "area:docs,DOCS",
        "kind:support,QUESTION",
        "status:blocked:,BLOCKED"
    })
    void aLabelIsReadByItsMeaning(String label, LabelMeaning meaning) {
        assertThat(LabelReader.meanings(label)).containsExactly(meaning);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "not a good first issue",
                "unblocked",
                "not blocked",
                "area/blocked-users",
                "duplicate detection",
                "debugger",
                "browser support",
                "",
                "\ud83d\udc23"
            })
    void theseMeanNothing(String label) {
        assertThat(LabelReader.meanings(label)).isEmpty();
    }

    @Test
    void onlyTheStartOfAnAbsurdLabelIsRead() {
        assertThat(LabelReader.normalise("a".repeat(65_000))).hasSize(1000);
    }
}
