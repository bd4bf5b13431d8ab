package dev.paydirt.app.wiring;

import dev.paydirt.app.cli.Cli;

/** Wires import, find and their kin. */
final class RankingWiring {
    private RankingWiring() {}

    static void register(Cli cli, Components components) {}
}
