/** Ranks stored issues: find, explain and report. Every class here may be called from many threads at once. */
@NullMarked
package dev.paydirt.app.service.find;

import org.jspecify.annotations.NullMarked;
