/** The one JSON shape that every front end emits, as records. */
@NullMarked
package dev.paydirt.app.view;

import org.jspecify.annotations.NullMarked;
