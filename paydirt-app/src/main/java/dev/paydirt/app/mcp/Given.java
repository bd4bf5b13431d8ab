package dev.paydirt.app.mcp;

import dev.paydirt.app.service.PaydirtException;
import java.util.Map;
import java.util.Optional;

/**
 * The arguments of a call, or an object among them. A null counts as left out, as some clients must fill every field.
 *
 * @param prefix what goes before a field's name in an error
 */
record Given(String prefix, Map<?, ?> values) {
    static final Given NOTHING = new Given("", Map.of());

    <T> Optional<T> find(Field<T> field) {
        return Optional.ofNullable(values.get(field.name()))
                .map(value -> field.shape().reading().read(prefix + field.name(), value));
    }

    <T> T get(Field<T> field) {
        return find(field)
                .orElseThrow(() ->
                        PaydirtException.badInput(prefix + field.name() + " is required. " + field.description()));
    }
}
