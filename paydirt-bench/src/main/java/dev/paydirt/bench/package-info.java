/** Benchmarks, weight fitting and the fault harness. */
@NullMarked
package dev.paydirt.bench;

import org.jspecify.annotations.NullMarked;
