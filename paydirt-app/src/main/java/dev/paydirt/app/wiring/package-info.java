/** The only place where adapters meet use cases. Everything is made on first use, so that --help opens nothing. */
@NullMarked
package dev.paydirt.app.wiring;

import org.jspecify.annotations.NullMarked;
