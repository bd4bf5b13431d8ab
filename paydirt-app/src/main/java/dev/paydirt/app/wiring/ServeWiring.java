package dev.paydirt.app.wiring;

import dev.paydirt.app.cli.Cli;

/** Wires the web page, the HTTP API and MCP over HTTP. */
final class ServeWiring {
    private ServeWiring() {}

    static void register(Cli cli, Components components) {}
}
