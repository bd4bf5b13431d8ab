package dev.paydirt.app.web;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** One input of an operation. It is both what a request is checked against and what the API's description says. */
record Parameter(String name, ValueType type, boolean required, String description) {
    enum ValueType {
        STRING,
        STRINGS,
        INTEGER,
        NUMBER,
        BOOLEAN
    }

    static Parameter required(String name, ValueType type, String description) {
        return new Parameter(name, type, true, description);
    }

    static Parameter optional(String name, ValueType type, String description) {
        return new Parameter(name, type, false, description);
    }

    Map<String, Object> schema() {
        return new TreeMap<>(
                type == ValueType.STRINGS
                        ? Map.of("type", "array", "items", Map.of("type", "string"), "description", description)
                        : Map.of("type", type.name().toLowerCase(Locale.ROOT), "description", description));
    }
}
