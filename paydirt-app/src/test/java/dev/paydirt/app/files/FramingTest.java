package dev.paydirt.app.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.paydirt.app.service.Observation;
import dev.paydirt.engine.model.Snapshot;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FramingTest {
    private static final List<Observation> TWO = List.of(Samples.titled(1, "Café “menu”"), Samples.titled(2, "a, b"));
    private static final String CSV = "number,title\n1,Café “menu”\n2,\"a, b\"\n";

    private static String json(String framing) {
        return framing.replace("ONE", "{\"number\":1,\"title\":\"Café “menu”\"}")
                .replace("TWO", "{\"number\":2,\"title\":\"a, b\"}")
                .replace('\'', '"');
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[ONE,TWO]",
                "[ONE][TWO]",
                "[ONE]\r\n[]\r\n[TWO]\r\n",
                "[[ONE],[TWO]]",
                "ONE\n\nTWO",
                "ONETWO",
                "```json\n[ONE,TWO]\n```\n",
                "\uFEFFONE\n\uFEFFTWO\n",
                "// saved\n[ONE,null,TWO,]",
                "{'total_count':2,'incomplete_results':false,'items':[ONE]}{'items':[TWO]}",
                "[{'items':[ONE]},{'items':[TWO]}]",
                "{'value':[ONE,TWO],'Count':2}",
                "{'data':{'rateLimit':{'cost':1},'repository':{'issues':{'pageInfo':{},'nodes':[ONE,null,TWO]}}}}",
                "{'data':{'search':{'edges':[{'cursor':'x','node':ONE},{'node':TWO}]}}}",
                "{'open_bugs':[ONE,TWO]}",
                "{'1':ONE,'2':TWO}"
            })
    void everyJsonFramingGivesTheSameRecords(String framing) {
        assertThat(Samples.read(json(framing))).isEqualTo(TWO);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "number;title\r\n1;Café “menu”\r\n2;a, b\r\n",
                "```csv\nＮｏ,title\n-,\n１,Café “menu”\0\n2,\"a, b\"\n```",
                "sep=;\n#;Summary\n#1;Café “menu”\n#2;a, b",
                "number\ttitle\r1\tCafé “menu”\r2\ta, b",
                "[Report]\nIssue\n,,\n Issue Number , TITLE ,\n1.0, Café “menu” ,\n\n,,\n\"2,00\", \"a, b\",\nTotal,2,\nExported on Monday\n",
                "| No. | Title |\n|---|---|\n| 1 | Café “menu” |\n| 2 | a, b |\n",
                "id,title\n1,Café “menu”\nid,title\n=\"2\",\"a, b\"\n"
            })
    void everyWayOfSavingATableGivesTheSameRecords(String table) {
        assertThat(Samples.read(table)).isEqualTo(TWO);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "X-UTF-32LE-BOM", "windows-1252"})
    void everyEncodingGivesTheSameRecordsPlainOrGzipped(String encoding) throws IOException {
        for (String text : List.of(CSV, json("[ONE,TWO]"))) {
            assertThat(Samples.read(text.getBytes(encoding))).isEqualTo(TWO);
            assertThat(Samples.read(Samples.gzip(text.getBytes(encoding)))).isEqualTo(TWO);
        }
    }

    @Test
    void aCharacterSplitBetweenBuffersSurvives() {
        String title = "é😀".repeat(50_000);
        assertThat(Samples.read("number,title\n1," + title)).containsExactly(Samples.titled(1, title));
    }

    @Test
    void everyMemberOfAGzipIsReadFromASlowPipe() throws IOException {
        InputStream pipe = new SequenceInputStream(
                new ByteArrayInputStream(Samples.gzip(json("ONE\n").getBytes(UTF_8))),
                new ByteArrayInputStream(Samples.gzip(json("TWO\n").getBytes(UTF_8))));
        assertThat(Samples.read(pipe, Samples.WIDGETS, null)).isEqualTo(TWO);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[]", "{\"total_count\":0,\"items\":[]}", "number,title\n"})
    void anEmptyListIsNoError(String text) {
        assertThat(Samples.read(text)).isEmpty();
    }

    @Test
    void linksThatStartAlikeKeepTheirOwnRepositoryAndNumber() {
        String links = Stream.of(
                        "a/b/issues/1",
                        "a/b/issues/22#top",
                        "a/bc/issues/3",
                        "a/b/pull/4/commits/5",
                        "a/b/pull/4/commits/6")
                .map(path -> "\nhttps://github.com/" + path)
                .collect(Collectors.joining());
        assertThat(Samples.read(Samples.stream("url" + links), null, null))
                .map(found -> found.ref().toString())
                .containsExactly("a/b#1", "a/b#22", "a/bc#3", "a/b#4", "a/b#4");
    }

    @Test
    void aQuoteInUnquotedTsvIsText() {
        assertThat(Samples.read("number\ttitle\n1\t\"make\" fails\n2\t5\" disks\n"))
                .containsExactly(Samples.titled(1, "\"make\" fails"), Samples.titled(2, "5\" disks"));
    }

    @Test
    void ghsPipedListNeedsNoHeader() {
        assertThat(Samples.issues(Samples.read("7\tOPEN\tCrash\tbug, ui\t2026-01-01 10:00:00 +0000 UTC\n")))
                .containsExactly(Snapshot.builder()
                        .state(Snapshot.State.OPEN)
                        .title("Crash")
                        .labels(List.of("bug", "ui"))
                        .updatedAt(Instant.parse("2026-01-01T10:00:00Z"))
                        .build());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"labels/0/name,labels/1/name,labels/2/name", "Labels,Labels,Labels", "Label 1,Label 2,Label 3"})
    void labelsMayBeSpreadOverColumns(String columns) {
        assertThat(Samples.issues(Samples.read("number," + columns + "\n1,bug,ui,\n"))
                        .get(0)
                        .labels())
                .containsExactly("bug", "ui");
    }

    @Test
    void aGraphQlReplyNamesItsRepositoryAndKind() {
        String reply = json("{'data':{'repository':{'nameWithOwner':'acme/gears','pullRequests':{'nodes':[ONE]}}}}");
        assertThat(Samples.read(Samples.stream(reply), null, null))
                .singleElement()
                .isInstanceOf(Observation.OfPull.class)
                .extracting(pull -> pull.ref().toString())
                .isEqualTo("acme/gears#1");
    }

    @Test
    void aThinListIsOfPullRequestsIfOneIsMergedOrTheFileSaysSo(@TempDir Path folder) throws IOException {
        String open = json("{'number':1,'state':'OPEN'}");
        assertThat(Samples.read(open)).singleElement().isInstanceOf(Observation.OfIssue.class);
        assertThat(Samples.read(open + json("{'number':2,'state':'MERGED'}")))
                .hasSize(2)
                .hasOnlyElementsOfType(Observation.OfPull.class);
        assertThat(Samples.read(Files.writeString(folder.resolve("open-prs.json"), open), Samples.WIDGETS))
                .singleElement()
                .isInstanceOf(Observation.OfPull.class);
    }
}
