/** Jazzer targets for the readers of files. A reader may refuse its input; any other exception is a finding. */
@NullMarked
package dev.paydirt.bench.fuzz;

import org.jspecify.annotations.NullMarked;
