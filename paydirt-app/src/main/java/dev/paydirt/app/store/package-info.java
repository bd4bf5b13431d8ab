/** The store: plain JDBC on SQLite or PostgreSQL, its migrations, and the SQL behind each port. */
@NullMarked
package dev.paydirt.app.store;

import org.jspecify.annotations.NullMarked;
