package dev.paydirt.app.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A statement with its {@code :name} parameters replaced by JDBC's question marks. */
record NamedSql(String jdbc, List<String> names) {
    private static final Pattern TOKEN = Pattern.compile("'[^']*+'|--[^\\n]*+|::|:([A-Za-z]\\w*+)");
    private static final int MOST_KEPT = 1000;
    private static final Map<String, NamedSql> PARSED = new ConcurrentHashMap<>();

    static NamedSql of(String text) {
        NamedSql known = PARSED.get(text);
        if (known != null) {
            return known;
        }
        List<String> names = new ArrayList<>();
        StringBuilder jdbc = new StringBuilder();
        Matcher token = TOKEN.matcher(text);
        while (token.find()) {
            if (token.group(1) != null) {
                names.add(token.group(1));
                token.appendReplacement(jdbc, "?");
            }
        }
        NamedSql parsed = new NamedSql(token.appendTail(jdbc).toString(), List.copyOf(names));
        if (PARSED.size() < MOST_KEPT) {
            PARSED.put(text, parsed);
        }
        return parsed;
    }
}
