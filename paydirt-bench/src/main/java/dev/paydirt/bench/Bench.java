package dev.paydirt.bench;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Runs one benchmark by name, or all of them. Exits with 1 if a target is missed. */
public final class Bench {
    private static final Pattern CLASS_FILE = Pattern.compile("(dev/paydirt/bench/(?:\\w+/)*(\\w+)Benchmark)\\.class");

    private Bench() {}

    public static void main(String[] args) throws Exception {
        Map<String, Benchmark> benchmarks = discover();
        String name = args.length == 0 ? "" : args[0];
        Benchmark chosen = benchmarks.get(name);
        if (chosen != null) {
            System.exit(chosen.run(List.of(args).subList(1, args.length), System.out) ? 0 : 1);
        }
        if (name.equals("all")) {
            System.exit(runAll(benchmarks) ? 0 : 1);
        }
        System.err.println("Usage: java -jar paydirt-bench.jar NAME [ARGS]");
        System.err.printf("  %-16s %s%n", "all", "Every benchmark, each in a JVM of its own.");
        benchmarks.forEach((known, benchmark) -> System.err.printf("  %-16s %s%n", known, benchmark.summary()));
        System.exit(2);
    }

    /** Returns the jar that holds the benchmarks and the whole app. */
    public static Path jar() {
        return Path.of(URI.create(
                Bench.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    /** Returns the java program that runs this one. */
    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    private static boolean runAll(Map<String, Benchmark> benchmarks) throws IOException, InterruptedException {
        List<String> missed = new ArrayList<>();
        for (String name : benchmarks.keySet()) {
            System.out.println("== " + name);
            if (new ProcessBuilder(java(), "-jar", jar().toString(), name)
                            .inheritIO()
                            .start()
                            .waitFor()
                    != 0) {
                missed.add(name);
            }
        }
        System.out.println(
                missed.isEmpty() ? "Every target was met." : "Missed or failed: " + String.join(", ", missed));
        return missed.isEmpty();
    }

    private static Map<String, Benchmark> discover() throws IOException, ReflectiveOperationException {
        Map<String, Benchmark> found = new TreeMap<>();
        try (ZipFile jar = new ZipFile(jar().toFile())) {
            for (ZipEntry entry : jar.stream().toList()) {
                Matcher file = CLASS_FILE.matcher(entry.getName());
                if (file.matches()) {
                    Class<?> type = Class.forName(file.group(1).replace('/', '.'));
                    String name =
                            file.group(2).replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
                    found.put(
                            name,
                            type.asSubclass(Benchmark.class)
                                    .getDeclaredConstructor()
                                    .newInstance());
                }
            }
        }
        return found;
    }
}
