package dev.paydirt.app.mcp;

import java.util.Map;
import java.util.TreeMap;

/** A named argument. Its description is written for a model. */
record Field<T>(String name, String description, Shape<T> shape, boolean required) {
    Map<String, Object> schema() {
        Map<String, Object> schema = new TreeMap<>(shape.schema());
        schema.put("description", description);
        return schema;
    }
}
