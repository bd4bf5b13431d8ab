/** The run loop: claim an item, run a job for it, keep the lease alive, and report how it went. */
@NullMarked
package dev.paydirt.app.service.work;

import org.jspecify.annotations.NullMarked;
