package dev.paydirt.app.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.paydirt.app.service.imports.FactorTable;
import dev.paydirt.engine.rank.OpportunityRankInput;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FactorFilesTest {
    private static final String HEADER = "potential,feasibility,laneFit,freshness,dupRisk\n";

    private static FactorTable read(String text) {
        return new FactorFiles(Path.of(""), Samples.stream(text)).read("-");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{\"potential\":0.5,\"feasibility\":1,\"laneFit\":0.25,\"freshness\":2,\"dupRisk\":-0.1}]",
                "{\"dup_risk\":\"-0.1\",\"potential\":5e-1,\"feasibility\":1,\"lane_fit\":0.25,\"freshness\":2}\n",
                "{\"candidates\":[{\"potential\":0.5,\"feasibility\":1,\"laneFit\":0.25,\"freshness\":2,\"dupRisk\":-0.1}]}",
                HEADER + ".5,1,0.25,2,-0.1",
                "id," + HEADER + "a,０．５,1,0.25,2,-0.1\nTotal,0.5,1,0.25,2,-0.1",
                "My list\n\nPotential;FEASIBILITY;Lane Fit;Freshness ;dup-risk\r\n0,5;1;25 %;2,0;−0,1\r\n"
            })
    void everyFormGivesTheSameFactors(String text) {
        assertThat(read(text).rows())
                .singleElement()
                .extracting(FactorTable.Row::rankInput)
                .isEqualTo(new OpportunityRankInput(0.5, 1, 0.25, 2, -0.1));
    }

    @Test
    void aRowKeepsItsOwnFieldsInOrderWithTheirTypes() {
        FactorTable table = read("""
                {"id":12345678901234567890,"items":[{"a":true}],"note":null,"rankScore":9,"potential":1,"feasibility":0.5,"laneFit":"1","freshness":1,"dupRisk":0}""");
        assertThat(table.columns())
                .containsExactly("id", "items", "note", "potential", "feasibility", "laneFit", "freshness", "dupRisk");
        assertThat(table.rows().get(0).fields().values())
                .containsExactly(
                        new BigInteger("12345678901234567890"), List.of(Map.of("a", true)), null, 1, 0.5, "1", 1, 0);
    }

    @Test
    void inATableOnlyTheFactorsBecomeNumbers() {
        assertThat(read("id," + HEADER + "007,1,1,1,1,\"0,5\"").rows().get(0).fields())
                .containsEntry("id", "007")
                .containsEntry("dupRisk", 0.5);
    }

    @Test
    void whatIsNotFiniteReachesTheRankerAndIsWrittenBackAsText() {
        FactorTable.Row row =
                read("{\"potential\":NaN,\"feasibility\":\"Infinity\",\"laneFit\":-Infinity,\"freshness\":1e999,\"dupRisk\":\"NaN\"}")
                        .rows()
                        .get(0);
        assertThat(row.rankInput())
                .isEqualTo(new OpportunityRankInput(
                        Double.NaN,
                        Double.POSITIVE_INFINITY,
                        Double.NEGATIVE_INFINITY,
                        Double.POSITIVE_INFINITY,
                        Double.NaN));
        assertThat(row.fields().values()).containsExactly("NaN", "Infinity", "-Infinity", "Infinity", "NaN");
    }

    @Test
    void aMissingOrWordyFactorIsNamedWithItsRow() {
        assertThatThrownBy(() -> read(HEADER + "1,1,1,1,0\n1,1,,1,0"))
                .hasMessageContaining("line 3: row 2 has no laneFit");
        assertThatThrownBy(() -> read(HEADER + "1,high,1,1,0"))
                .hasMessageContaining("row 1 has \"high\" for feasibility, which is not a number");
        assertThatThrownBy(() -> read("[{\"id\":1}]")).hasMessageContaining("row 1 has no potential");
    }
}
