/** The program's entry point. No class of the app is public API. */
@NullMarked
package dev.paydirt.app;

import org.jspecify.annotations.NullMarked;
