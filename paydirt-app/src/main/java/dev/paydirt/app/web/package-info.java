/** The server: the web page and the HTTP API, behind one guard that also covers MCP. */
@NullMarked
package dev.paydirt.app.web;

import org.jspecify.annotations.NullMarked;
