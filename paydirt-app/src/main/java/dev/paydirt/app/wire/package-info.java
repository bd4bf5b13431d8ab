/** Turns GitHub's records, as its APIs, {@code gh} and spreadsheets write them, into observations. */
@NullMarked
package dev.paydirt.app.wire;

import org.jspecify.annotations.NullMarked;
