package dev.paydirt.engine.rank;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class RankerPropertiesTest {
    @Provide
    Arbitrary<List<OpportunityRankInput>> inputs() {
        Arbitrary<Double> factor = Arbitraries.oneOf(
                Arbitraries.doubles().between(0, 1).ofScale(9),
                Arbitraries.of(0.5, 1.0, 1.0, -2.0, 3.0, Double.NaN, Double.MIN_VALUE));
        return factor.list()
                .ofSize(5)
                .map(f -> new OpportunityRankInput(f.get(0), f.get(1), f.get(2), f.get(3), f.get(4)))
                .list()
                .ofMaxSize(60);
    }

    @Property(seed = "1")
    void rankingIsAStableSortOfScoresInRange(@ForAll("inputs") List<OpportunityRankInput> inputs) {
        List<Integer> positions = IntStream.range(0, inputs.size()).boxed().toList();
        List<Ranked<Integer>> expected = positions.stream()
                .map(i -> new Ranked<>(i, OpportunityRanker.rankOpportunityScore(inputs.get(i))))
                .sorted(Comparator.comparingDouble((Ranked<Integer> entry) -> entry.rankScore())
                        .reversed())
                .toList();
        assertThat(OpportunityRanker.rankOpportunities(positions, inputs::get))
                .isEqualTo(expected)
                .allMatch(entry -> entry.rankScore() >= 0 && entry.rankScore() <= 1);
    }

    @Property(seed = "2")
    void theTopIsAPrefixOfTheWhole(
            @ForAll("inputs") List<OpportunityRankInput> inputs, @ForAll @IntRange(max = 70) int k) {
        List<Integer> positions = IntStream.range(0, inputs.size()).boxed().toList();
        assertThat(OpportunityRanker.topOpportunities(positions, inputs::get, k))
                .isEqualTo(OpportunityRanker.rankOpportunities(positions, inputs::get)
                        .subList(0, Math.min(k, inputs.size())));
    }
}
