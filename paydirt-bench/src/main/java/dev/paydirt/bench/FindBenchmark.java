package dev.paydirt.bench;

import java.io.PrintStream;
import java.util.List;
import java.util.Locale;

/** The whole find command over many made-up issues, and how its time grows. */
public final class FindBenchmark implements Benchmark {
    private static final int ISSUES = 100_000;
    private static final int RUNS = 3;
    private static final double MOST_GROWTH = 12;

    @Override
    public String summary() {
        return "[many|one] find --offline over 10,000 and 100,000 open issues, in many repositories and in one.";
    }

    @Override
    public boolean run(List<String> args, PrintStream out) throws Exception {
        boolean met = true;
        if (!args.contains("one")) {
            Timings large = time(ISSUES, 1000);
            met = large.report(out, "find --offline, 100,000 open issues in 1,000 repositories, 1 GB of heap", 5);
            met &= growth(out, "100 issues a repository", time(ISSUES / 10, 100), large);
        }
        if (!args.contains("many")) {
            met &= growth(out, "one repository", time(ISSUES / 10, 1), time(ISSUES, 1));
        }
        return met;
    }

    private static boolean growth(PrintStream out, String shape, Timings small, Timings large) {
        double ratio = large.median() / small.median();
        out.printf(
                Locale.ROOT,
                "10,000 to 100,000 issues, %s: %.2f s to %.2f s, %.1f times; target %.0f: %s%n",
                shape,
                small.median(),
                large.median(),
                ratio,
                MOST_GROWTH,
                ratio <= MOST_GROWTH ? "met" : "MISSED");
        return ratio <= MOST_GROWTH;
    }

    private static Timings time(int issues, int repos) throws Exception {
        String store = MadeUpStore.path(issues, repos).toString();
        Timings.Run find = () -> {
            String output = Checkout.paydirt("1g", "find", "--offline", "--db", store);
            if (!output.contains("Listed 20 of " + issues + " open issues")) {
                throw new IllegalStateException("find did not rank every issue:\n" + output);
            }
        };
        // The first run may also build the app, or analyse the texts again after a change to the engine.
        find.run();
        return Timings.of(RUNS, find);
    }
}
