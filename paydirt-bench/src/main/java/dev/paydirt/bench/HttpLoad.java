package dev.paydirt.bench;

import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** The latencies seen by clients that each ask again as soon as they are answered. */
final class HttpLoad {
    private final List<Long> nanos = Collections.synchronizedList(new ArrayList<>());
    private final AtomicInteger errors = new AtomicInteger();
    private final Duration length;

    private HttpLoad(Duration length) {
        this.length = length;
    }

    static HttpLoad run(List<URI> queries, int clients, Duration length) throws InterruptedException {
        // Otherwise the JDK keeps only five connections open between requests.
        System.setProperty("http.maxConnections", Integer.toString(clients));
        HttpLoad load = new HttpLoad(length);
        long end = System.nanoTime() + length.toNanos();
        List<Thread> threads = IntStream.range(0, clients)
                .mapToObj(client -> new Thread(() -> load.ask(queries, client, end)))
                .toList();
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }
        Collections.sort(load.nanos);
        return load;
    }

    /** Returns the body; any status but success is an exception. */
    static byte[] get(URI query) throws IOException {
        try (InputStream body = query.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
            return body.readAllBytes();
        }
    }

    private void ask(List<URI> queries, int first, long end) {
        for (int turn = first; System.nanoTime() < end; turn++) {
            long start = System.nanoTime();
            try {
                if (!new String(get(queries.get(turn % queries.size())), StandardCharsets.ISO_8859_1)
                        .contains("\"rankScore\"")) {
                    errors.incrementAndGet();
                }
            } catch (IOException e) {
                errors.incrementAndGet();
            }
            nanos.add(System.nanoTime() - start);
        }
    }

    int errors() {
        return errors.get();
    }

    double millisAt(double share) {
        return nanos.get((int) Math.ceil(share * nanos.size()) - 1) / 1e6;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%,d queries a second; p50 %.1f ms, p99 %.1f ms, slowest %.0f ms; %d errors",
                nanos.size() / Math.max(1, length.toSeconds()),
                millisAt(0.5),
                millisAt(0.99),
                millisAt(1),
                errors());
    }
}
