/** What a long-running server adds to the commands: its settings, and the work that it does in the background. */
@NullMarked
package dev.paydirt.app.service.serve;

import org.jspecify.annotations.NullMarked;
