/** The work brief: what someone who takes an issue must read first, short enough to hand to a model. */
@NullMarked
package dev.paydirt.app.service.brief;

import org.jspecify.annotations.NullMarked;
