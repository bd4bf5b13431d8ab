package dev.paydirt.bench;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The wall times of repeated runs, in seconds. */
record Timings(List<Double> seconds) {
    /** Work to time. */
    @FunctionalInterface
    interface Run {
        void run() throws Exception;
    }

    static Timings of(int runs, Run work) throws Exception {
        List<Double> seconds = new ArrayList<>();
        for (int i = 0; i < runs; i++) {
            long start = System.nanoTime();
            work.run();
            seconds.add((System.nanoTime() - start) / 1e9);
        }
        return new Timings(seconds);
    }

    double median() {
        return seconds.stream().sorted().toList().get(seconds.size() / 2);
    }

    /** Prints the figures, and returns whether the median is under the target. */
    boolean report(PrintStream out, String what, double target) {
        boolean met = median() < target;
        out.printf(
                Locale.ROOT,
                "%s: median %.3f s (first %.3f, best %.3f, %d runs); target %s s: %s%n",
                what,
                median(),
                seconds.get(0),
                Collections.min(seconds),
                seconds.size(),
                target,
                met ? "met" : "MISSED");
        return met;
    }
}
