/** The command line: parse, call one use case, render. */
@NullMarked
package dev.paydirt.app.cli;

import org.jspecify.annotations.NullMarked;
