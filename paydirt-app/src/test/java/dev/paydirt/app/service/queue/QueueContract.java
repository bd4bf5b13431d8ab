package dev.paydirt.app.service.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.paydirt.app.service.PaydirtException;
import dev.paydirt.app.store.Dialect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;

/** The base of the suites that every engine must pass. */
abstract class QueueContract {
    @Parameter
    Dialect dialect;

    @TempDir
    Path dir;

    QueueFixture queue;

    @BeforeEach
    void openStore() {
        queue = new QueueFixture(dialect, dir);
    }

    @AfterEach
    void closeStore() {
        if (queue != null) {
            queue.close();
        }
    }

    static void assertClaimLost(Runnable call) {
        assertThatThrownBy(call::run)
                .isInstanceOfSatisfying(
                        PaydirtException.class, e -> assertThat(e.kind()).isEqualTo(PaydirtException.Kind.CLAIM_LOST));
    }

    /** Runs a task on so many threads, released together. */
    static <T> List<T> race(int threads, IntFunction<T> task) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        CyclicBarrier start = new CyclicBarrier(threads);
        try {
            List<Future<T>> running = IntStream.range(0, threads)
                    .mapToObj(i -> pool.submit(() -> {
                        start.await();
                        return task.apply(i);
                    }))
                    .toList();
            List<T> results = new ArrayList<>();
            for (Future<T> result : running) {
                results.add(result.get());
            }
            return results;
        } catch (InterruptedException | ExecutionException e) {
            throw new AssertionError(e);
        } finally {
            pool.shutdown();
        }
    }
}
