/** The queue's fault harness and its benchmark. */
@NullMarked
package dev.paydirt.bench.queue;

import org.jspecify.annotations.NullMarked;
