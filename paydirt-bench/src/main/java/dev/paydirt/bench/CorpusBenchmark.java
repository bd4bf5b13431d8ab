package dev.paydirt.bench;

import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Imports a folder of real history into a new store, and ranks it. */
public final class CorpusBenchmark implements Benchmark {
    @Override
    public String summary() {
        return "[FOLDER] Whole commands on real history: --help, import, find, next, queue list and backtest.";
    }

    @Override
    public boolean run(List<String> args, PrintStream out) throws Exception {
        Path corpus = args.isEmpty()
                ? Checkout.root().resolveSibling("shared/corpus")
                : Path.of(args.get(0)).toAbsolutePath();
        if (!Files.isDirectory(corpus)) {
            out.println("There is no corpus at " + corpus + "; name a folder of exported issues.");
            return false;
        }
        Path store = Checkout.scratch().resolve("corpus.db");
        Checkout.deleteStore(store);
        Checkout.paydirt("512m", "--version");
        boolean help = Timings.of(9, () -> Checkout.paydirt("512m", "--help")).report(out, "--help", 0.2);
        boolean imported = Timings.of(
                        1,
                        () -> out.print(
                                Checkout.paydirt("512m", "import", corpus.toString(), "--db", store.toString())))
                .report(out, "import, 512 MB of heap", 30);
        boolean found = Timings.of(9, () -> Checkout.paydirt("512m", "find", "--offline", "--db", store.toString()))
                .report(out, "find --offline", 1);
        String db = "--db=" + store;
        Checkout.paydirt("512m", "find", "--offline", "--enqueue", "--limit=100", db);
        Checkout.paydirt("512m", "queue", "caps", "--global=100", "--per-repo=100", db);
        // The first claim from a repository after an enqueue or a change assesses that repository again.
        Timings first = Timings.of(5, () -> Checkout.paydirt("512m", "next", db));
        out.printf(Locale.ROOT, "next, the first from each repository: median %.3f s%n", first.median());
        boolean next = Timings.of(9, () -> Checkout.paydirt("512m", "next", db)).report(out, "next", 0.35);
        boolean listed = Timings.of(9, () -> Checkout.paydirt("512m", "queue", "list", db))
                .report(out, "queue list", 0.35);
        boolean replayed =
                Timings.of(1, () -> Checkout.paydirt("1g", "backtest", db)).report(out, "backtest", 60);
        return help && imported && found && next && listed && replayed;
    }
}
