package dev.paydirt.app.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.paydirt.app.service.imports.DateOrder;
import dev.paydirt.engine.model.Snapshot;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
    private static List<Instant> created(DateOrder order, String... dates) {
        String rows = Stream.of(dates).map(date -> "1;" + date + "\n").collect(Collectors.joining());
        return Samples.issues(Samples.read(Samples.stream("number;created\n" + rows), Samples.WIDGETS, order)).stream()
                .map(Snapshot::createdAt)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2026-03-14T15:30:00Z",
                "2026-03-14T15:30:00.000Z",
                "2026-03-14 15:30",
                "2026-03-14T17:30:00+02:00",
                "2026-03-14 10:30:00 -0500 EST",
                "2026-03-14 15:30:00+00",
                "2026/3/14 15:30:00 UTC",
                "3/14/2026 3:30 PM",
                "14.03.2026 15:30",
                "14/03/26 15:30",
                "14-Mar-26 15:30",
                "March 14th, 2026 at 3:30 p.m.",
                "Sat, 14 Mar 2026 15:30:00 GMT",
                "Sat Mar 14 08:30:00 PDT 2026",
                "Mar 14, 2026, 4:30 PM GMT+1",
                "14. März 2026 15:30",
                "2026年3月14日 15:30",
                "20260314T153000Z",
                "1773502200",
                "1773502200000",
                "/Date(1773502200000)/",
                "46095,645833333"
            })
    void everySpellingIsTheSameMoment(String date) {
        assertThat(created(null, date)).containsExactly(Instant.parse("2026-03-14T15:30:00Z"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "yesterday",
                "2026-02-30",
                "13/13/2026",
                "2026-03",
                "2026-03-14 25:00",
                "2026-03-14 15:30 IST",
                "7"
            })
    void whatIsNoDateIsRefused(String date) {
        assertThatThrownBy(() -> created(null, date))
                .hasMessageContaining("line 2: \"" + date + "\" in \"created\" is not a date");
    }

    @Test
    void aLaterDateSettlesTheOrderOfEarlierOnes() {
        assertThat(created(null, "03/04/2026", "25/04/2026").get(0)).isEqualTo("2026-04-03T00:00:00Z");
        assertThat(created(null, "03/04/2026", "04/25/2026").get(0)).isEqualTo("2026-03-04T00:00:00Z");
    }

    @Test
    void anAmbiguousDateIsRefusedUnlessTheOrderIsGiven() {
        assertThatThrownBy(() -> created(null, "04/04/2026", "03/04/2026"))
                .hasMessage(
                        "standard input, line 3: \"03/04/2026\" is ambiguous: it could be 3 April or 4 March; pass --date-order dmy or --date-order mdy");
        assertThat(created(DateOrder.MDY, "03/04/2026").get(0)).isEqualTo("2026-03-04T00:00:00Z");
    }

    @Test
    void datesInBothOrdersAreRefused() {
        assertThatThrownBy(() -> created(null, "25/04/2026", "04/25/2026"))
                .hasMessageContainingAll("line 3", "25/04/2026", "04/25/2026");
        assertThatThrownBy(() -> created(DateOrder.MDY, "25/04/2026"))
                .hasMessageContaining("--date-order says otherwise");
    }
}
