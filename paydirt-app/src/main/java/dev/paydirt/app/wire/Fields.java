package dev.paydirt.app.wire;

import static java.util.Objects.requireNonNull;

import dev.paydirt.app.service.PaydirtException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** One record's values by what they mean, whatever they are called and whether they are typed or flattened to text. */
final class Fields {
    private record Entry(String name, int rank, JsonNode value) {}

    private final Map<Field, Entry> entries = new EnumMap<>(Field.class);
    /** Lists that the record spreads over several columns. */
    private final Map<Field, ArrayNode> spread = new EnumMap<>(Field.class);

    private final Function<String, Instant> dates;

    Fields(JsonNode record, Function<String, Instant> dates) {
        this.dates = dates;
        for (Map.Entry<String, JsonNode> property : record.properties()) {
            Field.Alias alias = Field.named(property.getKey());
            if (alias != null) {
                add(alias.field(), new Entry(property.getKey(), alias.rank(), property.getValue()));
            }
        }
    }

    private void add(Field field, Entry entry) {
        Entry held = entries.get(field);
        if (held == null || (Values.isBlank(held.value()) && !Values.isBlank(entry.value()))) {
            entries.put(field, entry);
        } else if (entry.rank() == held.rank() && (field == Field.LABELS || field == Field.ASSIGNEES)) {
            ArrayNode all = spread.computeIfAbsent(field, unused -> JsonNodeFactory.instance.arrayNode());
            if (all.isEmpty()) {
                all.add(held.value());
            }
            entries.put(field, new Entry(held.name(), held.rank(), all.add(entry.value())));
        } else if (entry.rank() < held.rank() && !Values.isBlank(entry.value())) {
            entries.put(field, entry);
        }
    }

    /** The fields of a record inside this one. */
    Fields nested(JsonNode record) {
        return new Fields(record, dates);
    }

    /** Whether the field is there at all, if only as null. */
    boolean has(Field field) {
        return entries.containsKey(field);
    }

    boolean filled(Field field) {
        return !Values.isBlank(get(field));
    }

    /** The value; a missing node if there is none. */
    JsonNode get(Field field) {
        Entry entry = entries.get(field);
        return entry == null ? JsonNodeFactory.instance.missingNode() : entry.value();
    }

    /** The value as a trimmed word; empty if it is absent or has parts. */
    String word(Field field) {
        return Values.word(get(field));
    }

    /** Free text: null if it is absent, and empty if it is JSON's null. */
    @Nullable
    String text(Field field) {
        JsonNode value = get(field);
        if (value.isContainer()) {
            throw refuse(field, "is not text");
        }
        return value.isMissingNode() ? null : Values.text(value);
    }

    @Nullable
    Integer count(Field field) {
        if (!filled(field)) {
            return null;
        }
        Integer count = Values.count(get(field));
        if (count == null) {
            throw refuse(field, "is not a whole number");
        }
        return count;
    }

    @Nullable
    Boolean flag(Field field) {
        if (!filled(field)) {
            return null;
        }
        Boolean flag = Values.flag(get(field));
        if (flag == null) {
            throw refuse(field, "is not true or false");
        }
        return flag;
    }

    @Nullable
    Instant time(Field field) {
        if (!filled(field)) {
            return null;
        }
        String text = word(field);
        // Go, and so gh, writes "no time" as the year 1.
        if (text.startsWith("0001-01-01")) {
            return null;
        }
        try {
            Instant time = dates.apply(text);
            if (time.getEpochSecond() < 0 || time.atOffset(ZoneOffset.UTC).getYear() > 9999) {
                throw refuse(field, "is not between the years 1970 and 9999");
            }
            return time;
        } catch (DateTimeException e) {
            throw refuse(field, "is not a date; write it as 2026-03-04 or 2026-03-04T15:30:00Z");
        }
    }

    PaydirtException refuse(Field field, String problem) {
        Entry entry = requireNonNull(entries.get(field));
        JsonNode value = entry.value();
        return PaydirtException.badInput(Names.quote(value.isContainer() ? value.toString() : Values.text(value))
                + " in " + Names.quote(entry.name()) + " " + problem);
    }
}
