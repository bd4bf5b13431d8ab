/** Reads files as people save them: records to import, rows to rank and registries. */
@NullMarked
package dev.paydirt.app.files;

import org.jspecify.annotations.NullMarked;
