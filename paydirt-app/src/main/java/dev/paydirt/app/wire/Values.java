package dev.paydirt.app.wire;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads single values that may have lost their type on the way through a spreadsheet or a script. */
final class Values {
    private static final Set<String> NOTHING = Set.of(
            "",
            "null",
            "none",
            "nil",
            "nan",
            "nat",
            "n/a",
            "na",
            "#n/a",
            "<na>",
            "<nil>",
            "\\n",
            "-",
            "--",
            "–",
            "—",
            "undefined");
    private static final int LONGEST_NOTHING = 9;
    private static final Pattern PLAIN = Pattern.compile("(?:#\\h?|\\+)?0{0,9}(\\d{1,10})(?:[.,]0{1,2})?");
    private static final Pattern GROUPED =
            Pattern.compile("#?(\\d{1,3}(?:[.,'’\\h]\\d{2,3}){0,2}[.,'’\\h]\\d{3})(?:[.,]0{1,2})?");
    private static final Pattern SCIENTIFIC = Pattern.compile("\\d[.,]\\d{1,15}[eE]\\+?0?\\d");

    private Values() {}

    /** Whether a value is absent, null, or one of the ways in which programs write null as text. */
    static boolean isBlank(JsonNode value) {
        if (!value.isString()) {
            return value.isMissingNode() || value.isNull() || (value.isDouble() && Double.isNaN(value.doubleValue()));
        }
        String word = Names.trim(value.asString());
        return word.length() <= LONGEST_NOTHING && NOTHING.contains(word.toLowerCase(Locale.ROOT));
    }

    /** PostgreSQL cannot hold a NUL, so none gets past here. */
    static String text(JsonNode value) {
        return value.isValueNode() && !value.isNull() ? value.asString().replace("\0", "") : "";
    }

    static String word(JsonNode value) {
        return Names.trim(text(value));
    }

    /** Reads 1234, "#1234", "1234.0" or "1,234"; null for anything else. */
    static @Nullable Integer count(JsonNode value) {
        if (value.isInt()) {
            return value.intValue() < 0 ? null : value.intValue();
        }
        if (!value.isValueNode()) {
            return null;
        }
        String word = Names.narrow(word(value));
        Matcher plain = PLAIN.matcher(word);
        Matcher grouped = GROUPED.matcher(word);
        double count = -1;
        if (plain.matches()) {
            count = Long.parseLong(plain.group(1));
        } else if (grouped.matches()) {
            count = Long.parseLong(grouped.group(1).replaceAll("\\D", ""));
        } else if (SCIENTIFIC.matcher(word).matches()) {
            count = Double.parseDouble(word.replace(',', '.'));
        }
        return count >= 0 && count <= Integer.MAX_VALUE && count == Math.rint(count) ? (int) count : null;
    }

    static @Nullable Boolean flag(JsonNode value) {
        return switch (word(value).toLowerCase(Locale.ROOT)) {
            case "true", "yes", "y", "t", "x", "1", "wahr", "vrai", "verdadero" -> Boolean.TRUE;
            case "false", "no", "n", "f", "0", "falsch", "faux", "falso" -> Boolean.FALSE;
            default -> null;
        };
    }

    /** The members of an array or a GraphQL connection, without nulls; any other object stands for itself. */
    static List<JsonNode> members(JsonNode value) {
        JsonNode list = value.has("nodes") ? value.path("nodes") : value.has("edges") ? value.path("edges") : value;
        if (list.isObject()) {
            return list.has("totalCount") ? List.of() : List.of(list);
        }
        List<JsonNode> members = new ArrayList<>(list.size());
        for (JsonNode item : list) {
            JsonNode member = item.has("node") ? item.path("node") : item;
            if (!member.isNull()) {
                members.add(member);
            }
        }
        return members;
    }

    /** The size of a list, a connection or a summary, or a bare count; null if it is none of these. */
    static @Nullable Integer total(JsonNode value) {
        for (String name : List.of("totalCount", "total_count", "total")) {
            if (value.has(name)) {
                return count(value.path(name));
            }
        }
        return value.isContainer() ? Integer.valueOf(members(value).size()) : count(value);
    }
}
