/** What the tests and the benchmarks share. */
@NullMarked
package dev.paydirt.testing;

import org.jspecify.annotations.NullMarked;
