package dev.paydirt.app.wiring;

import dev.paydirt.app.cli.Cli;

/** Wires the backtest. */
final class BacktestWiring {
    private BacktestWiring() {}

    static void register(Cli cli, Components components) {}
}
