/** What each template is given. The types are public because templates are compiled into a package of their own. */
@NullMarked
package dev.paydirt.app.web.page;

import org.jspecify.annotations.NullMarked;
