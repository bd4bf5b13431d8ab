/** The port through which every use case keeps and reads what happened in repositories. */
@NullMarked
package dev.paydirt.app.service.history;

import org.jspecify.annotations.NullMarked;
