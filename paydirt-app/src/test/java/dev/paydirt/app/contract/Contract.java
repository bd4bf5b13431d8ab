package dev.paydirt.app.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Promises, each one word about a subject, compared with those recorded in {@code src/test/contracts}. Recording only
 * ever adds, so a promise that is removed or changed goes on failing.
 */
public final class Contract {
    public static final Path FOLDER = Path.of(System.getProperty("paydirt.root"), "paydirt-app/src/test/contracts");
    public static final boolean RECORDING = Boolean.getBoolean("paydirt.record");
    public static final String HOW_TO_RECORD = "run this test with -Dpaydirt.record=true";

    private final Map<String, Set<String>> promises = new TreeMap<>();

    public Contract add(String subject, String promise) {
        assertThat(promise).as(subject).doesNotContainAnyWhitespaces();
        promises.computeIfAbsent(subject, key -> new TreeSet<>()).add(promise);
        return this;
    }

    public void check(String name) throws IOException {
        check(FOLDER.resolve(name + ".txt"), RECORDING);
    }

    void check(Path file, boolean recording) throws IOException {
        Contract recorded = read(file);
        assertThat(recorded.without(this))
                .as("promises of %s that are no longer kept", file.getFileName())
                .isEmpty();
        if (recording) {
            write(file);
        } else {
            assertThat(without(recorded))
                    .as("new in %s; to promise it for good, %s", file.getFileName(), HOW_TO_RECORD)
                    .isEmpty();
        }
    }

    private List<String> without(Contract other) {
        List<String> rest = new ArrayList<>();
        promises.forEach((subject, words) -> words.stream()
                .filter(word -> !other.promises.getOrDefault(subject, Set.of()).contains(word))
                .forEach(word -> rest.add(subject + ": " + word)));
        return rest;
    }

    private static Contract read(Path file) throws IOException {
        Contract contract = new Contract();
        for (String line : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
            String[] parts = line.split(": ", 2);
            for (String word : parts[1].split(" ", -1)) {
                contract.add(parts[0], word);
            }
        }
        return contract;
    }

    private void write(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(
                file,
                promises.entrySet().stream()
                        .map(entry -> entry.getKey() + ": " + String.join(" ", entry.getValue()) + "\n")
                        .collect(Collectors.joining()));
    }
}
