package dev.paydirt.app.mcp;

import dev.paydirt.app.service.PaydirtException;
import dev.paydirt.app.service.brief.Excerpt;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What an argument may be: its JSON Schema, and a reader that accepts just that, so that the two cannot drift apart. */
record Shape<T>(Map<String, Object> schema, Reading<T> reading) {
    /** Turns a JSON value into an argument, or refuses it by its path, such as {@code targets[0].owner}. */
    @FunctionalInterface
    interface Reading<T> {
        T read(String path, Object value);
    }

    static Shape<String> text(int longest) {
        return new Shape<>(Map.of("type", "string", "maxLength", longest), (path, value) -> {
            if (value instanceof String text && text.length() <= longest) {
                return text;
            }
            throw refusal(path, "a string of at most " + longest + " characters");
        });
    }

    static Shape<Integer> whole(int least, int most) {
        return new Shape<>(Map.of("type", "integer", "minimum", least, "maximum", most), (path, value) -> {
            if (value instanceof Number number
                    && number.doubleValue() == number.intValue()
                    && number.intValue() >= least
                    && number.intValue() <= most) {
                return number.intValue();
            }
            throw refusal(path, "a whole number from " + least + " to " + most);
        });
    }

    static Shape<Double> number(int least, int most) {
        return new Shape<>(Map.of("type", "number", "minimum", least, "maximum", most), (path, value) -> {
            if (value instanceof Number number && number.doubleValue() >= least && number.doubleValue() <= most) {
                return number.doubleValue();
            }
            throw refusal(path, "a number from " + least + " to " + most);
        });
    }

    static <E extends Enum<E>> Shape<E> choice(Class<E> type) {
        List<E> choices = List.of(type.getEnumConstants());
        List<String> names = choices.stream()
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
        return new Shape<>(Map.of("type", "string", "enum", names), (path, value) -> {
            int index =
                    value instanceof String text ? names.indexOf(text.strip().toLowerCase(Locale.ROOT)) : -1;
            if (index < 0) {
                throw refusal(path, "one of " + String.join(", ", names));
            }
            return choices.get(index);
        });
    }

    static Shape<Given> object(Field<?>... fields) {
        Map<String, Object> properties = new LinkedHashMap<>();
        Stream.of(fields).forEach(field -> properties.put(field.name(), field.schema()));
        List<String> required =
                Stream.of(fields).filter(Field::required).map(Field::name).toList();
        return new Shape<>(
                Map.of("type", "object", "properties", properties, "required", required, "additionalProperties", false),
                (path, value) -> {
                    String known = String.join(", ", properties.keySet());
                    if (!(value instanceof Map<?, ?> values)) {
                        throw refusal(path, "an object with " + known);
                    }
                    Given given = new Given(path.isEmpty() ? "" : path + ".", values);
                    for (Object name : values.keySet()) {
                        if (!properties.containsKey(String.valueOf(name))) {
                            throw PaydirtException.badInput(given.prefix() + Excerpt.of(String.valueOf(name), 60)
                                    + " is not an argument; there are " + known);
                        }
                    }
                    return given;
                });
    }

    Shape<List<T>> list(int least, int most) {
        return new Shape<>(
                Map.of("type", "array", "items", schema, "minItems", least, "maxItems", most), (path, value) -> {
                    if (!(value instanceof List<?> items) || items.size() < least || items.size() > most) {
                        throw refusal(path, "an array of " + least + " to " + most + " items");
                    }
                    return IntStream.range(0, items.size())
                            .mapToObj(i -> reading.read(path + "[" + i + "]", items.get(i)))
                            .toList();
                });
    }

    /** Reads further with a service's own parser, and puts the path before what that refuses. */
    <R> Shape<R> as(Function<T, R> parser) {
        return new Shape<>(schema, (path, value) -> {
            T read = reading.read(path, value);
            try {
                return parser.apply(read);
            } catch (PaydirtException e) {
                throw PaydirtException.badInput(path + ": " + e.getMessage());
            }
        });
    }

    Field<T> required(String name, String description) {
        return new Field<>(name, description, this, true);
    }

    Field<T> optional(String name, String description) {
        return new Field<>(name, description, this, false);
    }

    private static PaydirtException refusal(String path, String expected) {
        return PaydirtException.badInput(path + " must be " + expected);
    }
}
