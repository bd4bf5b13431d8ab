/** Finds and reads the goal file. */
@NullMarked
package dev.paydirt.app.config;

import org.jspecify.annotations.NullMarked;
