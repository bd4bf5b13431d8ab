package dev.paydirt.app.github;

import dev.paydirt.app.Main;
import dev.paydirt.app.cli.ChildJvm;
import dev.paydirt.app.github.fake.FakeGitHub;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Starts the command line as a process of its own, against a fake. */
final class ChildProcess {
    private ChildProcess() {}

    /** The classes under test. */
    static Process start(FakeGitHub github, Path home, String... args) throws IOException {
        return start(ChildJvm.command(Main.class, home), github, home, args);
    }

    /** The checkout's launcher, as users run it. */
    static Process launch(FakeGitHub github, Path home, String... args) throws IOException {
        return start(
                List.of(Path.of(System.getProperty("paydirt.root"), "paydirt").toString()), github, home, args);
    }

    private static Process start(List<String> program, FakeGitHub github, Path home, String... args)
            throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(program.stream(), Stream.of(args)).toList())
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("child.log").toFile());
        builder.environment()
                .putAll(Map.of(
                        "XDG_CONFIG_HOME",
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
