package dev.paydirt.app.cli;

import dev.paydirt.app.service.Progress;
import dev.paydirt.app.service.find.Cutoff;
import dev.paydirt.app.service.find.Finder;
import dev.paydirt.app.service.find.Lens;
import dev.paydirt.app.service.find.Scope;
import dev.paydirt.app.view.RankingView;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code paydirt demo}. */
@Command
public final class DemoCommand implements Callable<Integer> {
    @Mixin
    private CutoffOptions cutoffOptions = new CutoffOptions();

    @Mixin
    private Output output = new Output();

    private final Terminal terminal;
    private final Supplier<Finder> finder;

    /** The finder reads a store of its own that holds the made-up data. */
    public DemoCommand(Terminal terminal, Supplier<Finder> finder) {
        this.terminal = terminal;
        this.finder = finder;
    }

    @Override
    public Integer call() {
        Cutoff cutoff = cutoffOptions.cutoff();
        RankingTables.print(
                terminal,
                output,
                RankingView.of(finder.get().find(Scope.STORED, Lens.PLAIN, cutoff, Progress.NONE), null));
        if (output.format() == Output.Format.TABLE) {
            terminal.note(
                    "\nThese issues are made up. 'paydirt demo --all' shows what was left out and why;\n'paydirt find OWNER/REPO' ranks a real repository.");
        }
        return 0;
    }
}
