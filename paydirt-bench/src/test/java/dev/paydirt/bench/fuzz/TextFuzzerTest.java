package dev.paydirt.bench.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFuzzerTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "a",
                "`",
                "<!--",
                "fixes #1 ",
                "a/",
                "i will ",
                "we do not accept ",
                "at a(",
                "\u0316\u0301",
                "'",
                "n't "
            })
    void everyDetectorSurvivesTheLongestComment(String piece) {
        String text = piece.repeat(65_000 / piece.length());
        TextFuzzer.DETECTORS.forEach(
                (name, detector) -> assertThat(detector.apply(text)).as(name).isNotNull());
    }
}
