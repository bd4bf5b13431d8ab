package dev.paydirt.app.wiring;

import dev.paydirt.app.cli.Cli;

/** Wires the MCP tools. */
final class McpWiring {
    private McpWiring() {}

    static void register(Cli cli, Components components) {}
}
