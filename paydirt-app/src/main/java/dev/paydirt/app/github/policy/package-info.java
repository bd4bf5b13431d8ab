/** Turns a repository's contribution rules into wishes, each with the sentence that decided it. */
@NullMarked
package dev.paydirt.app.github.policy;

import org.jspecify.annotations.NullMarked;
