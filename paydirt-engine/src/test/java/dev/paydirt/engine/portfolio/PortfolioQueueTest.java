package dev.paydirt.engine.portfolio;

import static dev.paydirt.engine.portfolio.PortfolioCaps.UNLIMITED;
import static dev.paydirt.engine.portfolio.PortfolioQueue.dequeueItem;
import static dev.paydirt.engine.portfolio.PortfolioQueue.enqueueItem;
import static dev.paydirt.engine.portfolio.PortfolioQueue.nextEligibleItems;
import static org.assertj.core.api.Assertions.assertThat;

import dev.paydirt.engine.Vectors;
import dev.paydirt.engine.portfolio.PortfolioQueueItem.State;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PortfolioQueueTest {
    /** An id's first letter is its repository, and "!" marks it as in progress. */
    private static PortfolioQueue queue(String... ids) {
        PortfolioQueue queue = PortfolioQueue.empty();
        for (String id : ids) {
            queue = enqueueItem(
                    queue,
                    new PortfolioQueueItem(
                            id, id.substring(0, 1), id.endsWith("!") ? State.IN_PROGRESS : State.QUEUED));
        }
        return queue;
    }

    private static List<String> ids(List<PortfolioQueueItem> items) {
        return items.stream().map(PortfolioQueueItem::id).toList();
    }

    @Test
    void anEmptyQueueGivesNothing() {
        assertThat(nextEligibleItems(queue(), new PortfolioCaps(5, 2))).isEmpty();
    }

    @Test
    void aRepositoryAtItsCapIsPassedOver() {
        assertThat(ids(nextEligibleItems(queue("a1!", "a2!", "a3", "b1"), new PortfolioCaps(5, 2))))
                .containsExactly("b1");
    }

    @Test
    void picksAreSpreadOverRepositories() {
        assertThat(ids(nextEligibleItems(
                        queue("a1", "a2", "a3", "a4", "b1", "b2", "c1"), new PortfolioCaps(UNLIMITED, UNLIMITED))))
                .containsExactly("a1", "b1", "c1", "a2", "b2", "a3", "a4");
    }

    @Test
    void aFullQueueIsBlocked() {
        assertThat(nextEligibleItems(queue("a1!", "b1!", "c1"), new PortfolioCaps(2, 2)))
                .isEmpty();
    }

    @Test
    void theRepositoryServedLastWaitsEvenWithTheLowerLoad() {
        assertThat(ids(nextEligibleItems(queue("a1", "b1!", "b2"), new PortfolioCaps(2, 2), " A ")))
                .containsExactly("b2");
    }

    @Test
    void aRepositorysOwnCapReplacesTheCommonOne() {
        assertThat(ids(nextEligibleItems(
                        queue("a1", "a2", "b1", "c1", "c2"), new PortfolioCaps(9, 1, Map.of("A", 2, "b", 0)))))
                .containsExactly("a1", "c1", "a2");
    }

    @Test
    void blanksRepeatsAndUnknownIdsChangeNothing() {
        PortfolioQueue queue = queue("a1");
        assertThat(enqueueItem(queue, new PortfolioQueueItem(" a1 ", "b", State.QUEUED)))
                .isSameAs(queue);
        assertThat(enqueueItem(queue, new PortfolioQueueItem(" ", "b", State.QUEUED)))
                .isSameAs(queue);
        assertThat(enqueueItem(queue, new PortfolioQueueItem("b1", "", State.QUEUED)))
                .isSameAs(queue);
        assertThat(dequeueItem(queue, "A1")).isSameAs(queue);
        assertThat(dequeueItem(queue, " a1")).isEqualTo(PortfolioQueue.empty());
    }

    @Test
    void everyVectorPasses() {
        for (JsonNode vector : Vectors.cases("queue")) {
            PortfolioQueue queue = PortfolioQueue.empty();
            for (JsonNode node : vector.get("ops")) {
                List<String> op = Vectors.texts(node);
                queue = op.get(0).equals("dequeue")
                        ? dequeueItem(queue, op.get(1))
                        : enqueueItem(
                                queue,
                                new PortfolioQueueItem(
                                        op.get(1),
                                        op.get(2),
                                        State.valueOf(op.get(3).toUpperCase(Locale.ROOT))));
            }
            assertThat(queue.buckets().entrySet().stream()
                            .map(bucket -> Map.entry(bucket.getKey(), ids(bucket.getValue())))
                            .toList())
                    .isEqualTo(vector.get("finalQueue")
                            .valueStream()
                            .map(bucket -> Map.entry(bucket.get(0).asString(), Vectors.texts(bucket.get(1))))
                            .toList());
            for (JsonNode selection : vector.get("selections")) {
                // Java's cast rounds down, and takes NaN to 0 and the infinities to the extremes.
                PortfolioCaps caps = new PortfolioCaps((int) Vectors.number(selection.get("globalWipCap")), (int)
                        Vectors.number(selection.get("perRepoWipCap")));
                assertThat(ids(nextEligibleItems(queue, caps)))
                        .as(vector.get("name").asString())
                        .isEqualTo(Vectors.texts(selection.get("picked")));
            }
        }
    }
}
