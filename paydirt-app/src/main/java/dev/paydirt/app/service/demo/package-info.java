/** A made-up data set that shows each kind of reason. Its dates are relative to now, so it never ages. */
@NullMarked
package dev.paydirt.app.service.demo;

import org.jspecify.annotations.NullMarked;
