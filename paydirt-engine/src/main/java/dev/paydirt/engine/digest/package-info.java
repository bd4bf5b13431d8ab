/**
 * Issues and pull requests with their texts already read, and their state as of any time. A digest can be packed into
 * bytes, so that a store reads each text once. Times are epoch seconds. Not public API.
 */
@NullMarked
package dev.paydirt.engine.digest;

import org.jspecify.annotations.NullMarked;
