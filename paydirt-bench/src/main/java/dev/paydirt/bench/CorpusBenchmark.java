package dev.paydirt.bench;

import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Imports a folder of real history into a new store, and ranks it. */
public final class CorpusBenchmark implements Benchmark {
    @Override
    public String summary() {
        return "[FOLDER] Whole commands on real history: import with 512 MB of heap, find --offline, and --help.";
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
        return help && imported && found;
    }
}
