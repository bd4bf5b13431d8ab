package dev.paydirt.bench;

import java.io.PrintStream;
import java.util.List;

/**
 * A measurement that {@link Bench} can run. A public class named {@code QueueCyclesBenchmark} in this package, with a
 * constructor that takes nothing, is found by itself and runs as {@code queue-cycles}.
 */
public interface Benchmark {
    /** Says in a line what it measures. */
    String summary();

    /** Prints its figures, and returns whether they meet their targets. It must be able to run without arguments. */
    boolean run(List<String> args, PrintStream out) throws Exception;
}
