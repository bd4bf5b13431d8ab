/** Takes in files: records to store, and rows for the bare ranker. */
@NullMarked
package dev.paydirt.app.service.imports;

import org.jspecify.annotations.NullMarked;
