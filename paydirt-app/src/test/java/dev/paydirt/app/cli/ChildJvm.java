package dev.paydirt.app.cli;

import java.nio.file.Path;
import java.util.List;

/** For tests that need a process of their own, to signal it or to limit it. */
public final class ChildJvm {
    private ChildJvm() {}

    /** The command that runs a class under test. What a killed process leaves behind goes into {@code scratch}. */
    public static List<String> command(Class<?> main, Path scratch) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Djava.io.tmpdir=" + scratch,
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName());
    }
}
