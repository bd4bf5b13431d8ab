/** The five signals: from a repository's history to each open issue's factors, with their reasons. */
@NullMarked
package dev.paydirt.engine.signal;

import org.jspecify.annotations.NullMarked;
