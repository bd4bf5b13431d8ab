package dev.paydirt.app.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.paydirt.app.service.PaydirtException;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A {@code postgresql://} URL as psql takes it, split so that the password is in nothing that can be printed. */
final class PostgresUrl {
    private static final Pattern SHAPE = Pattern.compile(
            "(?:(?<user>[^:/?]*)(?::(?<password>[^/?]*))?@)?(?<hosts>[\\w.:,\\[\\]-]*+)(?:/(?<database>[^?@]*+))?(?:\\?(?<options>.*+))?");
    private static final Pattern HOST = Pattern.compile("(?:[\\w.-]*+|\\[[\\w:.]++])(?::\\d{1,5})?");
    private static final Pattern OPTION = Pattern.compile("(\\w++)=(.*+)");
    private static final Map<String, String> DRIVER_NAMES =
            Map.of("connect_timeout", "connectTimeout", "application_name", "ApplicationName");
    private static final int LONGEST = 4000;

    private final String address;
    private final Properties properties;

    private PostgresUrl(String address, Properties properties) {
        this.address = address;
        this.properties = properties;
    }

    static PostgresUrl parse(String url, Map<String, String> env) {
        Matcher parts = SHAPE.matcher(url.substring(url.indexOf("://") + 3));
        if (url.length() > LONGEST
                || !parts.matches()
                || !Arrays.stream(parts.group("hosts").split(",", -1)).allMatch(HOST.asMatchPredicate())) {
            throw malformed();
        }
        Properties properties = new Properties();
        properties.setProperty("ApplicationName", "paydirt");
        properties.setProperty("tcpKeepAlive", "true");
        properties.setProperty("logServerErrorDetail", "false");
        for (String name : List.of("user", "password")) {
            String value = parts.group(name) == null
                    ? env.get("PG" + name.toUpperCase(Locale.ROOT))
                    : decode(parts.group(name));
            if (value != null && !value.isEmpty()) {
                properties.setProperty(name, value);
            }
        }
        String options = requireNonNullElse(parts.group("options"), "");
        for (String option : options.isEmpty() ? new String[0] : options.split("&", 0)) {
            Matcher pair = OPTION.matcher(option);
            if (!pair.matches()) {
                throw malformed();
            }
            properties.setProperty(DRIVER_NAMES.getOrDefault(pair.group(1), pair.group(1)), decode(pair.group(2)));
        }
        String hosts = parts.group("hosts");
        if (hosts.isEmpty() || hosts.startsWith(":")) {
            hosts = "localhost" + hosts;
        }
        return new PostgresUrl(
                "postgresql://" + hosts + "/" + requireNonNullElse(parts.group("database"), ""), properties);
    }

    private static String decode(String text) {
        try {
            return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException e) {
            throw malformed();
        }
    }

    private static PaydirtException malformed() {
        return PaydirtException.badInput(
                "the store's URL is not of the form postgresql://USER:PASSWORD@HOST:PORT/DATABASE;"
                        + " percent-encode any / ? or % in the password, or put it in PGPASSWORD");
    }

    Properties properties() {
        return properties;
    }

    /** The server and database alone. */
    @Override
    public String toString() {
        return address;
    }
}
