/** Finding and claiming on behalf of an AI: bans on it apply, it names no files, and it is never kept waiting for long. */
@NullMarked
package dev.paydirt.app.service.agent;

import org.jspecify.annotations.NullMarked;
