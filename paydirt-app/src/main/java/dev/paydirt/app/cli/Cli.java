package dev.paydirt.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.paydirt.app.service.PaydirtException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine;

/** Parses the arguments, runs one command and turns its outcome into an exit code. */
public final class Cli {
    private final Terminal terminal;
    private final CommonOptions options;
    private final Map<String, Supplier<Callable<Integer>>> commands = new LinkedHashMap<>();

    public Cli(Terminal terminal, CommonOptions options) {
        this.terminal = terminal;
        this.options = options;
    }

    /** Adds a command. It is made only if it runs, because picocli's reflection dominates start-up. */
    public void add(String name, String summary, Supplier<Callable<Integer>> command) {
        commands.put(name, command);
    }

    public int run(String... args) {
        CommandLine root =
                new CommandLine(CommandLine.Model.CommandSpec.create().name("paydirt")).addMixin("common", options);
        commands.forEach((name, command) -> root.addSubcommand(name, command.get()));
        root.setExpandAtFiles(false)
                .setOut(new PrintWriter(terminal.out(), true, UTF_8))
                .setErr(new PrintWriter(terminal.err(), true, UTF_8));
        root.setExecutionExceptionHandler((error, line, parsed) -> {
            terminal.err().println("paydirt: " + error.getMessage());
            return error instanceof PaydirtException known ? known.kind().exitCode() : 1;
        });
        int code = root.execute(args);
        terminal.out().flush();
        terminal.err().flush();
        return code;
    }
}
