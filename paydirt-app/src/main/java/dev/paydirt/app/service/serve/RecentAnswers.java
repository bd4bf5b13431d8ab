package dev.paydirt.app.service.serve;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.LongSupplier;

/**
 * Sheds load by repeating answers. While requests are few, each gets an answer of its own. In a rush, a repeated
 * question gets its last answer at once, and a new one is worked out in the background for those who ask later.
 */
public final class RecentAnswers<Q, A> {
    /** More requests than this within {@link #MOMENT} are a rush. */
    static final int RUSH = 20;

    static final Duration MOMENT = Duration.ofSeconds(1);
    static final Duration OLDEST = Duration.ofMinutes(1);
    private static final int MOST_KEPT = 256;

    private record Kept<A>(A answer, long begun, AtomicBoolean renewing) {}

    private final Function<Q, A> answerer;
    private final Executor background;
    private final LongSupplier nanoTime;
    private final Deque<Long> arrivals = new ArrayDeque<>();
    private volatile Map<Q, Kept<A>> kept = new ConcurrentHashMap<>();

    public RecentAnswers(Function<Q, A> answerer, Executor background, LongSupplier nanoTime) {
        this.answerer = answerer;
        this.background = background;
        this.nanoTime = nanoTime;
    }

    public A answer(Q question) {
        long now = nanoTime.getAsLong();
        Map<Q, Kept<A>> answers = kept;
        Kept<A> last = answers.get(question);
        if (!isRush(now) || last == null || now - last.begun() > OLDEST.toNanos()) {
            return work(question, answers);
        }
        if (now - last.begun() > MOMENT.toNanos() && !last.renewing().getAndSet(true)) {
            background.execute(() -> work(question, answers));
        }
        return last.answer();
    }

    /** Makes sure that no later answer was begun before now, so that a caller sees its own change. */
    public void forget() {
        kept = new ConcurrentHashMap<>();
    }

    private A work(Q question, Map<Q, Kept<A>> answers) {
        long begun = nanoTime.getAsLong();
        try {
            A answer = answerer.apply(question);
            if (answers.size() >= MOST_KEPT && !answers.containsKey(question)) {
                answers.clear();
            }
            answers.put(question, new Kept<>(answer, begun, new AtomicBoolean()));
            return answer;
        } catch (RuntimeException e) {
            // The next request then meets the failure itself.
            answers.remove(question);
            throw e;
        }
    }

    private synchronized boolean isRush(long now) {
        arrivals.addLast(now);
        return arrivals.size() > RUSH && now - arrivals.removeFirst() < MOMENT.toNanos();
    }
}
