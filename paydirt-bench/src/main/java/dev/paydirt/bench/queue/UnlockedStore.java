package dev.paydirt.bench.queue;

import dev.paydirt.app.service.queue.QueueLedger;
import dev.paydirt.app.service.queue.QueueReader;
import dev.paydirt.app.service.queue.QueueStore;
import java.lang.reflect.Proxy;
import java.util.Optional;
import java.util.function.Function;

/** The control: the same queue, but with no lock held from a change's reads to its writes. */
record UnlockedStore(QueueStore store) implements QueueStore {
    @Override
    public <T> T read(Function<QueueReader, T> work) {
        return store.read(work);
    }

    @Override
    public <T> T change(Function<QueueLedger, T> work) {
        return work.apply((QueueLedger) Proxy.newProxyInstance(
                QueueLedger.class.getClassLoader(),
                new Class<?>[] {QueueLedger.class},
                (proxy, method, arguments) -> store.change(ledger -> {
                            try {
                                return Optional.ofNullable(method.invoke(ledger, arguments));
                            } catch (ReflectiveOperationException e) {
                                throw e.getCause() instanceof RuntimeException cause
                                        ? cause
                                        : new IllegalStateException(e);
                            }
                        })
                        .orElse(null)));
    }
}
