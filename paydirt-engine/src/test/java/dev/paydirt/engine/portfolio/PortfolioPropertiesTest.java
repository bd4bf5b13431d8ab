package dev.paydirt.engine.portfolio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paydirt.engine.portfolio.PortfolioQueueItem.State;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PortfolioPropertiesTest {
    @Provide
    Arbitrary<List<PortfolioQueueItem>> items() {
        return Combinators.combine(
                        Arbitraries.integers().between(0, 60),
                        Arbitraries.of("a", "b", "c", "d"),
                        Arbitraries.of(State.QUEUED, State.QUEUED, State.QUEUED, State.IN_PROGRESS))
                .as((id, repo, state) -> new PortfolioQueueItem("i" + id, repo, state))
                .list()
                .ofMaxSize(120);
    }

    @Property(seed = "3")
    void everyVersionStaysAsAPlainMapHadIt(@ForAll("items") List<PortfolioQueueItem> toggles) {
        Map<String, List<PortfolioQueueItem>> model = new LinkedHashMap<>();
        List<PortfolioQueue> versions = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        PortfolioQueue queue = PortfolioQueue.empty();
        for (PortfolioQueueItem item : toggles) {
            boolean present = model.values().stream()
                    .anyMatch(bucket -> bucket.removeIf(other -> other.id().equals(item.id())));
            if (!present) {
                model.computeIfAbsent(item.repoFullName(), unused -> new ArrayList<>())
                        .add(item);
            }
            model.values().removeIf(List::isEmpty);
            queue = present ? PortfolioQueue.dequeueItem(queue, item.id()) : PortfolioQueue.enqueueItem(queue, item);
            assertThat(queue.size())
                    .isEqualTo(model.values().stream().mapToInt(List::size).sum());
            versions.add(queue);
            expected.add(model.toString());
        }
        assertThat(versions.stream()
                        .map(version -> version.buckets().toString())
                        .toList())
                .isEqualTo(expected);
    }

    @Property(seed = "4")
    void picksFillTheRoomThatTheCapsLeaveAndAlternate(
            @ForAll("items") List<PortfolioQueueItem> items,
            @ForAll @IntRange(min = -1, max = 40) int global,
            @ForAll @IntRange(min = -1, max = 9) int perRepo) {
        PortfolioQueue queue = items.stream().reduce(PortfolioQueue.empty(), PortfolioQueue::enqueueItem, (a, b) -> b);
        List<PortfolioQueueItem> picked = PortfolioQueue.nextEligibleItems(queue, new PortfolioCaps(global, perRepo));
        long busy = 0;
        Map<String, Deque<PortfolioQueueItem>> eligible = new HashMap<>();
        for (var bucket : queue.buckets().entrySet()) {
            long load = bucket.getValue().stream()
                    .filter(item -> item.state() == State.IN_PROGRESS)
                    .count();
            busy += load;
            eligible.put(
                    bucket.getKey(),
                    new ArrayDeque<>(bucket.getValue().stream()
                            .filter(item -> item.state() == State.QUEUED)
                            .limit(Math.max(0, perRepo - load))
                            .toList()));
        }
        assertThat(picked).hasSize((int) Math.max(
                0,
                Math.min(
                        global - busy,
                        eligible.values().stream().mapToInt(Deque::size).sum())));
        String last = "";
        for (PortfolioQueueItem item : picked) {
            if (item.repoFullName().equals(last)) {
                assertThat(eligible.values().stream().filter(waiting -> !waiting.isEmpty()))
                        .hasSize(1);
            }
            assertThat(eligible.get(item.repoFullName()).poll()).isEqualTo(item);
            last = item.repoFullName();
        }
    }

    @Test
    void sortedInputDoesNotUnbalanceTheTree() {
        // An unbalanced tree of this size would overflow the stack.
        PersistentMap<Integer, Integer> map = new PersistentMap<>(key -> key / 10);
        for (int i = 1; i <= 50_000; i++) {
            map = map.with(i, i).with(-i, -i);
        }
        for (int i = -49_999; i < 50_000; i++) {
            map = map.without(i);
        }
        assertThat(map.values()).containsExactly(-50_000, 50_000);
    }
}
