/** The durable portfolio queue: what waits, who holds what, and the caps. Every change is made under one lock. */
@NullMarked
package dev.paydirt.app.service.queue;

import org.jspecify.annotations.NullMarked;
