/** The MCP front end. The tools know nothing of the SDK, which only {@link McpEndpoints} and its transports use. */
@NullMarked
package dev.paydirt.app.mcp;

import org.jspecify.annotations.NullMarked;
