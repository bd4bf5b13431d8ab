package dev.paydirt.app.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.paydirt.app.service.PaydirtException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BadFilesTest {
    static Stream<Arguments> badFiles() {
        return Stream.of(
                Arguments.of(" \n", ": the file is empty"),
                Arguments.of("{\"number\":1}\n{\"number\":2,,}\n", "line 2: not valid JSON at column"),
                Arguments.of(
                        "{\"number\":1}\n{\"title\":\"cut\n{\"number\":3}",
                        "line 2: not valid JSON: the line ends inside a string"),
                Arguments.of("[{\"number\":1},\n{\"number\":", "line 2: the JSON ends in the middle"),
                Arguments.of("[{\"number\":1},\n", "line 2: the JSON ends in the middle"),
                Arguments.of("[{\"number\":1},{\"title\":\"x\"}]", "line 1, record 2: the record has no issue number"),
                Arguments.of(
                        "{\"title\":\"x\",\"milestone\":{\"number\":3}}", "line 1: the record has no issue number"),
                Arguments.of("[{\"blockedBy\":[{\"number\":3}]}]", "line 1: the record has no issue number"),
                Arguments.of("[1,2]", "expected an object"),
                Arguments.of(
                        "{\"message\":\"Bad credentials\",\"documentation_url\":\"x\",\"status\":\"401\"}",
                        "error from GitHub, not data: \"Bad credentials\""),
                Arguments.of(
                        "[{\"number\":1}]\n{\"data\":null,\"errors\":[{\"message\":\"limit\"}]}",
                        "line 2: this is an error from GitHub"),
                Arguments.of("<!DOCTYPE html>", "HTML"),
                Arguments.of("name,age\nann,3\n", "no header row with an issue's number or link"),
                Arguments.of(
                        "number,title\n1,\"two\nlines\"\n2,\"open\n3,c\n",
                        "line 4: a quote is opened and never closed"),
                Arguments.of("number,title\n1,\"open\n2,\"b\"\n", "line 2: a quote is left open"),
                Arguments.of("number,title\n1,a,b\n", "line 2: the row has 3 cells but the header has 2"),
                Arguments.of("number,title\n1,a\n,b\n", "line 3: the record has no issue number"),
                Arguments.of(
                        "number,title\n1" + ",".repeat(3000),
                        "line 2: the row has more than the limit of 2,000 columns"),
                Arguments.of("{\"number\":1,\"body\":" + "[".repeat(100), "nested deeper than the limit of 64"),
                Arguments.of("[".repeat(100_000), "nested deeper than the limit of 64"),
                Arguments.of("\0\1\2\3\0\0\0", "binary"),
                Arguments.of("PK\3\4", "save the sheet as CSV"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("badFiles")
    void aBadFileIsNamedWithItsLineAndCause(String text, String message) {
        assertThatThrownBy(() -> Samples.read(text))
                .isInstanceOf(PaydirtException.class)
                .hasMessageStartingWith("standard input")
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'{\"number\":1}\n{\"body\":\"'|x",
                "'{\"number\":1}\n['|' '",
                "'number,title\n1,'|x",
                "'number,title\n1,\"'|'\n'"
            })
    void anEndlessRecordIsRefusedAtTheLimit(String start, char filler) {
        AtomicLong served = new AtomicLong();
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return filler;
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                Arrays.fill(into, offset, offset + length, (byte) filler);
                served.addAndGet(length);
                return length;
            }
        };
        assertThatThrownBy(() ->
                        Samples.read(new SequenceInputStream(Samples.stream(start), endless), Samples.WIDGETS, null))
                .hasMessageContaining("line 2: a record is longer than the limit of 8,000,000 characters");
        assertThat(served.get()).isLessThan(9_000_000);
    }

    @Test
    void aListMayBeLongerThanARecord() {
        String record = "{\"number\":1,\"body\":\"" + "x".repeat(1_000_000) + "\"},";
        assertThat(Samples.read("{\"items\":[" + record.repeat(9) + "]}")).hasSize(9);
    }

    @Test
    void aGzipBombOfSoundRecordsIsRefused() throws IOException {
        byte[] bomb = Samples.gzip(
                ("{\"number\":1}" + " ".repeat(1_000_000)).repeat(20).getBytes(UTF_8));
        assertThatThrownBy(() -> Samples.read(bomb)).hasMessageContaining("300 times its size");
    }

    @Test
    void aGzipCutAnywhereIsRefused() throws IOException {
        byte[] whole = Samples.gzip("{\"number\":1}\n{\"number\":2}\n".getBytes(UTF_8));
        for (int length = 2; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> Samples.read(cut)).hasMessageContaining("cut short");
        }
    }

    @Test
    void aRecordWithNoRepositoryAsksForOne() {
        assertThatThrownBy(() -> Samples.read(Samples.stream("number\n1"), null, null))
                .hasMessageContaining("pass --repo OWNER/REPO");
    }

    @Test
    void twoRepositoriesAreNotFiledUnderOneName() {
        assertThatThrownBy(() -> Samples.read("repo,number\na/b,1\na/c,1"))
                .hasMessageContaining("line 3: the file holds both a/b and a/c");
    }

    @Test
    void anErrorNeverRepeatsATerminalEscape() {
        assertThatThrownBy(() -> Samples.read("number\n\033[2Jx"))
                .hasMessageContaining("[2Jx")
                .hasMessageNotContaining("\033");
    }
}
