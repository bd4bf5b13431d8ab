/** The commands of the portfolio queue, and {@code db}. */
@NullMarked
package dev.paydirt.app.cli.queue;

import org.jspecify.annotations.NullMarked;
