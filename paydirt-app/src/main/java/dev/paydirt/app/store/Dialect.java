package dev.paydirt.app.store;

import java.util.Locale;

/** The two database engines. */
public enum Dialect {
    SQLITE,
    POSTGRESQL;

    /** The folder of this engine's migrations. */
    String folder() {
        return name().toLowerCase(Locale.ROOT);
    }
}
