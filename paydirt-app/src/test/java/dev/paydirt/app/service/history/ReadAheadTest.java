package dev.paydirt.app.service.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.paydirt.app.service.IssueRef;
import dev.paydirt.app.service.Observation;
import dev.paydirt.app.service.PaydirtException;
import dev.paydirt.engine.model.RepoName;
import dev.paydirt.engine.model.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class ReadAheadTest {
    private static Observation issue(int number) {
        return new Observation.OfIssue(
                new IssueRef(RepoName.parse("a/b"), number), Snapshot.builder().build());
    }

    @Test
    void everyRecordArrivesInOrder() {
        List<Observation> records =
                IntStream.rangeClosed(1, 20_001).mapToObj(ReadAheadTest::issue).toList();
        List<Observation> heard = new ArrayList<>();
        ReadAhead.pipe(records::forEach, heard::add);
        assertThat(heard).isEqualTo(records);
    }

    @Test
    void theReadersFailureIsTheCallers() {
        PaydirtException bad = PaydirtException.badInput("line 3");
        assertThatThrownBy(() -> ReadAhead.pipe(
                        sink -> {
                            throw bad;
                        },
                        record -> {}))
                .isSameAs(bad);
    }

    @Test
    void aFailureToStoreStopsAnEndlessReader() throws InterruptedException {
        AtomicReference<Thread> reader = new AtomicReference<>();
        assertThatThrownBy(() -> ReadAhead.pipe(
                        sink -> {
                            reader.set(Thread.currentThread());
                            Stream.generate(() -> issue(1)).forEach(sink);
                        },
                        record -> {
                            throw PaydirtException.failed("disk full");
                        }))
                .hasMessage("disk full");
        reader.get().join(10_000);
        assertThat(reader.get().isAlive()).isFalse();
    }
}
