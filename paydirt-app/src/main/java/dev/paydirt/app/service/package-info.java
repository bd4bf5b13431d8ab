/** The use cases, one sub-package each, and the types and ports that they share. */
@NullMarked
package dev.paydirt.app.service;

import org.jspecify.annotations.NullMarked;
