/** Reads titles, descriptions and comments. Everything here takes time linear in the text. Not public API. */
@NullMarked
package dev.paydirt.engine.text;

import org.jspecify.annotations.NullMarked;
