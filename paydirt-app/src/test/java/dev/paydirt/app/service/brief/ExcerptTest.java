package dev.paydirt.app.service.brief;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExcerptTest {
    @Test
    void textAtTheLimitIsWholeAndLongerTextSaysThatItWasCut() {
        assertThat(Excerpt.of("a".repeat(10), 10)).isEqualTo("a".repeat(10));
        assertThat(Excerpt.of("a".repeat(11), 10)).isEqualTo("aaaa [cut]");
    }

    @Test
    void aCharacterIsNeverCutInHalf() {
        assertThat(Excerpt.of("😀".repeat(9), 11)).isEqualTo("😀😀 [cut]");
    }

    @Test
    void whatAPersonCannotSeeIsDropped() {
        String hidden = IntStream.of(0, 0x1b, 0x200b, 0x202e, 0xe0041, 0xe0100)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        String joined = "👩" + Character.toString(0x200d) + "💻";

        assertThat(Excerpt.of("a" + hidden + "b\r\n\t" + joined, 100)).isEqualTo("ab\n\t" + joined);
    }
}
