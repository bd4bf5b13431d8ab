package dev.paydirt.app.wiring;

import dev.paydirt.app.cli.Cli;
import dev.paydirt.app.service.PaydirtException;
import dev.paydirt.app.service.Refresher;

/** Wires everything that calls GitHub. */
final class SyncWiring {
    private SyncWiring() {}

    static void register(Cli cli, Components components) {}

    static Refresher refresher(Components components) {
        return components.once(Refresher.class, () -> {
            throw PaydirtException.failed("this build cannot fetch from GitHub; pass --offline");
        });
    }
}
