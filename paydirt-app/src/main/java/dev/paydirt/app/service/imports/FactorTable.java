package dev.paydirt.app.service.imports;

import dev.paydirt.engine.rank.OpportunityRankInput;
import dev.paydirt.engine.rank.Rankable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The input of the bare ranker.
 *
 * @param columns every field name, in order of first appearance; an earlier {@code rankScore} is left out
 * @param rows in the file's order
 */
public record FactorTable(List<String> columns, List<Row> rows) {
    /**
     * One candidate.
     *
     * @param fields its own fields in order, as JSON values: null, String, Boolean, a finite Number, List or Map. In a
     *     CSV row the factors are numbers and the rest is text. A number that is not finite is given as text.
     */
    public record Row(Map<String, @Nullable Object> fields, OpportunityRankInput rankInput) implements Rankable {}
}
