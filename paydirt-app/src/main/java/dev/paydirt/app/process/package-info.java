/** Runs the user's command for a claimed item, as a child process that can be stopped with all its descendants. */
@NullMarked
package dev.paydirt.app.process;

import org.jspecify.annotations.NullMarked;
