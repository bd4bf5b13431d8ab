/** The ranker: five factors in, one score and an order out. */
@NullMarked
package dev.paydirt.engine.rank;

import org.jspecify.annotations.NullMarked;
