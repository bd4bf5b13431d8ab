package dev.paydirt.engine.rank;

import static dev.paydirt.engine.rank.OpportunityRanker.rankOpportunities;
import static dev.paydirt.engine.rank.OpportunityRanker.rankOpportunityScore;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.paydirt.engine.Vectors;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class OpportunityRankerTest {
    private static double score(double p, double f, double l, double fresh, double risk) {
        return rankOpportunityScore(new OpportunityRankInput(p, f, l, fresh, risk));
    }

    private static OpportunityRankInput worth(double potential) {
        return new OpportunityRankInput(potential, 1, 1, 1, 0);
    }

    @Test
    void theScoreIsTheProduct() {
        assertThat(score(0.5, 0.5, 0.5, 0.5, 0.75)).isEqualTo(1.0 / 64);
    }

    @ParameterizedTest
    @CsvSource({"0,1,1,1,0", "1,0,1,1,0", "1,1,0,1,0", "1,1,1,0,0", "1,1,1,1,1"})
    void eachFactorAloneCollapsesTheScore(double p, double f, double l, double fresh, double risk) {
        assertThat(score(p, f, l, fresh, risk)).isZero();
    }

    @Test
    void valuesOutOfRangeAreClamped() {
        assertThat(score(7, 2, 1.5, 0.5, -3)).isEqualTo(0.5);
        assertThat(score(-1, -1, 1, 1, 0)).isZero();
        assertThat(score(1, 1, 1, 1, 9)).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY})
    void whatIsNotFiniteFailsClosed(double value) {
        assertThat(score(value, 1, 1, 1, 0)).isZero();
        assertThat(score(1, 1, 1, 1, value)).isZero();
    }

    @Test
    void candidatesSortBestFirst() {
        assertThat(rankOpportunities(List.of(worth(0.2), worth(0.9), worth(0), worth(0.5))))
                .extracting(Ranked::rankScore)
                .containsExactly(0.9, 0.5, 0.2, 0.0);
    }

    @Test
    void tiesKeepInputOrderEvenAtNegativeZero() {
        Map<String, Double> potential = Map.of("a", -0.0, "b", 0.5, "c", 0.0, "d", 0.5);
        assertThat(rankOpportunities(List.of("d", "a", "b", "c"), id -> worth(potential.get(id))))
                .extracting(Ranked::candidate)
                .containsExactly("d", "b", "a", "c");
    }

    @Test
    void aNegativeTopIsRefused() {
        assertThatThrownBy(() -> OpportunityRanker.topOpportunities(List.of(worth(1)), -1))
                .hasMessage("k must be 0 or more, but is -1");
    }

    @Test
    void everyVectorPasses() {
        for (JsonNode vector : Vectors.cases("ranker")) {
            List<Ranked<JsonNode>> ranked = rankOpportunities(
                    vector.get("input").valueStream().toList(),
                    row -> new OpportunityRankInput(
                            Vectors.number(row.get("potential")),
                            Vectors.number(row.get("feasibility")),
                            Vectors.number(row.get("laneFit")),
                            Vectors.number(row.get("freshness")),
                            Vectors.number(row.get("dupRisk"))));
            assertThat(ranked.stream()
                            .map(entry -> entry.candidate().get("id").asString())
                            .toList())
                    .as(vector.get("name").asString())
                    .isEqualTo(Vectors.texts(vector.get("order")));
            assertThat(ranked.stream().map(Ranked::rankScore).toList())
                    .isEqualTo(vector.get("scores")
                            .valueStream()
                            .map(Vectors::number)
                            .toList());
        }
    }
}
