/** What the signals read: a repository's history as dated records, and the contributor's goal. */
@NullMarked
package dev.paydirt.engine.model;

import org.jspecify.annotations.NullMarked;
