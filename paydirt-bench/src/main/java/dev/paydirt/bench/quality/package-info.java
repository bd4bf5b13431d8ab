/** Fits the signals' weights to real history, and measures the ranking and the text detectors on it. */
@NullMarked
package dev.paydirt.bench.quality;

import org.jspecify.annotations.NullMarked;
