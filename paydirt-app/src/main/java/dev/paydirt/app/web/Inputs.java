package dev.paydirt.app.web;

import static java.util.Objects.requireNonNull;

import dev.paydirt.app.service.PaydirtException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The values of one request, from a query, a form or a JSON body. Whatever is wrong with one is refused by its name. */
final class Inputs {
    private static final int MOST_VALUES = 1000;
    private static final int LONGEST_ECHO = 60;

    private final Map<String, List<String>> values = new HashMap<>();

    /** An empty value, which is what an unfilled field of a form sends, counts as none. */
    Inputs(List<Parameter> parameters, Map<String, List<String>> given) {
        List<String> names = parameters.stream().map(Parameter::name).toList();
        for (String name : given.keySet()) {
            if (!names.contains(name)) {
                throw PaydirtException.badInput(quoted(name) + " is not a parameter here; "
                        + (names.isEmpty() ? "there are none" : "choose from " + String.join(", ", names)));
            }
        }
        for (Parameter parameter : parameters) {
            List<String> texts = given.getOrDefault(parameter.name(), List.of()).stream()
                    .filter(text -> !text.isBlank())
                    .map(String::strip)
                    .toList();
            int most = parameter.type() == Parameter.ValueType.STRINGS ? MOST_VALUES : 1;
            if (texts.isEmpty() && parameter.required()) {
                throw PaydirtException.badInput(parameter.name() + " is required");
            }
            if (texts.size() > most) {
                throw PaydirtException.badInput(
                        parameter.name() + " has " + texts.size() + " values, and takes at most " + most);
            }
            values.put(parameter.name(), texts);
        }
    }

    <T> List<T> all(Parameter parameter, Function<String, T> reader) {
        try {
            return requireNonNull(values.get(parameter.name())).stream()
                    .map(reader)
                    .toList();
        } catch (PaydirtException e) {
            throw PaydirtException.badInput(parameter.name() + ": " + e.getMessage());
        }
    }

    /** Reads a required parameter. */
    <T> T one(Parameter parameter, Function<String, T> reader) {
        return all(parameter, reader).get(0);
    }

    <T> Optional<T> find(Parameter parameter, Function<String, T> reader) {
        return all(parameter, reader).stream().findFirst();
    }

    @Nullable
    String text(Parameter parameter) {
        return find(parameter, text -> text).orElse(null);
    }

    boolean flag(Parameter parameter) {
        return find(parameter, text -> switch (text) {
                    case "true" -> true;
                    case "false" -> false;
                    default -> throw PaydirtException.badInput(quoted(text) + " is not true or false");
                })
                .orElse(false);
    }

    Optional<Integer> integer(Parameter parameter, int least, int most) {
        return find(parameter, text -> {
            double value = decimal(text);
            if (!(value >= least && value <= most) || value != Math.rint(value)) {
                throw PaydirtException.badInput(quoted(text) + " is not a whole number from " + least + " to " + most);
            }
            return (int) value;
        });
    }

    Optional<Double> share(Parameter parameter) {
        return find(parameter, text -> {
            double value = decimal(text);
            if (!(value >= 0 && value <= 1)) {
                throw PaydirtException.badInput(quoted(text) + " is not a number from 0 to 1");
            }
            return value;
        });
    }

    private static double decimal(String text) {
        try {
            return text.length() > LONGEST_ECHO ? Double.NaN : new BigDecimal(text).doubleValue();
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    static String quoted(String text) {
        return '"' + text.substring(0, Math.min(text.length(), LONGEST_ECHO)) + '"';
    }
}
