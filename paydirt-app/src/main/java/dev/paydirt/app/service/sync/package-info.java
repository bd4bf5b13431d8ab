/**
 * Keeps stored repositories current. A sync plans {@link dev.paydirt.app.service.sync.Walk walks} over GitHub's lists
 * and saves each page with the rest of the plan, so it can stop anywhere and go on later.
 */
@NullMarked
package dev.paydirt.app.service.sync;

import org.jspecify.annotations.NullMarked;
