/** Reads GitHub over REST and GraphQL, within its limits. It never writes to GitHub. */
@NullMarked
package dev.paydirt.app.github;

import org.jspecify.annotations.NullMarked;
