package dev.paydirt.app.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** What the build has packaged, and a way to run it that takes nothing from the tester's own set-up. */
final class Built {
    static final Path ROOT = Path.of(System.getProperty("paydirt.root"));
    static final String VERSION = System.getProperty("paydirt.version");
    static final String NAME = "paydirt-" + VERSION;
    static final Path TARGET = ROOT.resolve("paydirt-app/target");
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Built() {}

    static Path engine(String suffix) {
        return ROOT.resolve("paydirt-engine/target/paydirt-engine-" + VERSION + suffix + ".jar");
    }

    static List<String> entries(Path zip) throws IOException {
        try (ZipFile file = new ZipFile(zip.toFile())) {
            return file.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .toList();
        }
    }

    static ProcessBuilder command(Path home, String... words) {
        ProcessBuilder builder = new ProcessBuilder(words).directory(home.toFile());
        builder.environment().keySet().retainAll(Set.of("PATH", "SystemRoot"));
        builder.environment().put("HOME", home.toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("PAYDIRT_DB", home.resolve("my store.db").toString());
        return builder;
    }

    /** Runs a command that must succeed, and returns its stdout. */
    static String run(Path home, String stdin, String... words) throws IOException, InterruptedException {
        Path in = Files.writeString(home.resolve("stdin"), stdin);
        Path out = home.resolve("stdout");
        Path err = home.resolve("stderr");
        Process process = command(home, words)
                .redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES))
                    .as("%s ends", List.of(words))
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(process.exitValue())
                .as("exit code; stderr: %s", Files.readString(err))
                .isZero();
        return Files.readString(out);
    }
}
