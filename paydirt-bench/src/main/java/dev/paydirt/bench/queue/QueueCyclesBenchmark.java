package dev.paydirt.bench.queue;

import static java.util.Objects.requireNonNull;

import dev.paydirt.app.store.Dialect;
import dev.paydirt.bench.Benchmark;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Claim-then-done cycles a second. Arguments may name an engine, and {@code small} leaves out the million. */
public final class QueueCyclesBenchmark implements Benchmark {
    private static final int SMALL = 10_000;
    private static final int LARGE = 1_000_000;
    private static final int WORKERS = 4;
    private static final int ROUNDS = 7;
    private static final int CYCLES_PER_ROUND = 400;
    private static final int WARM_UP_CYCLES = 8000;

    private static final String BARE = "bare loop, 10,000 waiting";
    private static final String FEW = "Paydirt, 10,000 waiting in 20 repositories";
    private static final String WIDE = "Paydirt, 10,000 waiting in 1,000 repositories";
    private static final String DEEP = "Paydirt, 1,000,000 waiting in 20 repositories";

    @Override
    public String summary() {
        return "Claim-then-done cycles a second beside a bare loop, with 10,000 and 1,000,000 items waiting.";
    }

    @Override
    public boolean run(List<String> args, PrintStream out) throws Exception {
        boolean met = true;
        for (Dialect dialect : Stores.engines(args)) {
            Map<String, Cycles> queues = new LinkedHashMap<>();
            try (Stores stores = new Stores(dialect)) {
                warmUp(dialect, stores);
                queues.put(BARE, new BareCycles(dialect, stores.fresh(), SMALL, WORKERS));
                queues.put(FEW, new PortfolioCycles(stores.fresh(), SMALL, 20));
                queues.put(WIDE, new PortfolioCycles(stores.fresh(), SMALL, 1000));
                if (!args.contains("small")) {
                    queues.put(DEEP, new PortfolioCycles(stores.fresh(), LARGE, 20));
                }
                for (int workers : List.of(1, WORKERS)) {
                    out.println(dialect + ", " + workers + " at a time; cycles a second, median of " + ROUNDS
                            + " interleaved rounds");
                    met &= report(measure(queues, workers), out);
                }
                for (Cycles queue : queues.values()) {
                    queue.close();
                }
            }
        }
        return met;
    }

    private static void warmUp(Dialect dialect, Stores stores) throws Exception {
        try (Cycles bare = new BareCycles(dialect, stores.fresh(), SMALL, 1);
                Cycles real = new PortfolioCycles(stores.fresh(), SMALL, 20)) {
            rate(bare, 1, WARM_UP_CYCLES);
            rate(real, 1, WARM_UP_CYCLES);
        }
    }

    private static Map<String, Double> measure(Map<String, Cycles> queues, int workers) throws Exception {
        Map<String, List<Double>> rates = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Map.Entry<String, Cycles> queue : queues.entrySet()) {
                rates.computeIfAbsent(queue.getKey(), name -> new ArrayList<>())
                        .add(rate(queue.getValue(), workers, CYCLES_PER_ROUND));
            }
        }
        Map<String, Double> medians = new LinkedHashMap<>();
        rates.forEach(
                (name, all) -> medians.put(name, all.stream().sorted().toList().get(ROUNDS / 2)));
        return medians;
    }

    private static double rate(Cycles queue, int workers, int cycles) throws Exception {
        AtomicInteger left = new AtomicInteger(cycles);
        List<Callable<Boolean>> loops = IntStream.range(0, workers)
                .<Callable<Boolean>>mapToObj(worker -> () -> {
                    while (left.getAndDecrement() > 0) {
                        queue.cycle(worker);
                    }
                    return true;
                })
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(workers);
        try {
            long start = System.nanoTime();
            for (Future<Boolean> loop : threads.invokeAll(loops)) {
                loop.get();
            }
            return cycles * 1e9 / (System.nanoTime() - start);
        } finally {
            threads.shutdown();
        }
    }

    private static boolean report(Map<String, Double> rates, PrintStream out) {
        rates.forEach((name, rate) -> out.printf(Locale.ROOT, "  %-48s %,7.0f%n", name, rate));
        double few = requireNonNull(rates.get(FEW));
        double share = few / requireNonNull(rates.get(BARE));
        out.printf(Locale.ROOT, "  share of the bare rate: %.2f (target: at least 0.33)%n", share);
        Double deep = rates.get(DEEP);
        if (deep != null) {
            out.printf(Locale.ROOT, "  slow-down with a million waiting: %.2f (target: at most 1.5)%n", few / deep);
        }
        return share >= 1.0 / 3 && (deep == null || few / deep <= 1.5);
    }
}
