package dev.paydirt.app.github;

import dev.paydirt.app.github.fake.FakeGitHub;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Starts the command line as a process of its own, against a fake. */
final class ChildProcess {
    private ChildProcess() {}

    static Process start(FakeGitHub github, Path home, String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.io.tmpdir=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                "dev.paydirt.app.Main"));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("child.log").toFile());
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "HOME",
                        home.toString(),
                        "PAYDIRT_DB",
                        home.resolve("paydirt.db").toString(),
                        "GITHUB_API_URL",
                        github.url(),
                        "GH_TOKEN",
                        FakeGitHub.TOKEN));
        return builder.start();
    }
}
