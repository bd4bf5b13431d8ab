package dev.paydirt.engine.replay;

import java.util.Comparator;

/** Paydirt's order, and the simple ones that it has to beat. Ties go to the newer issue. */
public enum Ranking {
    PAYDIRT,
    NEWEST_FIRST,
    RECENTLY_UPDATED,
    BEGINNER_LABEL;

    Comparator<Row> order() {
        Comparator<Row> worstFirst = switch (this) {
            case PAYDIRT -> Comparator.comparingDouble(Row::score);
            case NEWEST_FIRST -> Comparator.comparingLong(Row::createdAt);
            case RECENTLY_UPDATED -> Comparator.comparingLong(Row::updatedAt);
            case BEGINNER_LABEL -> Comparator.comparing(Row::beginnerLabel);
        };
        return worstFirst
                .thenComparingLong(Row::createdAt)
                .thenComparingInt(Row::issue)
                .reversed();
    }
}
