package dev.paydirt.app.store;

import dev.paydirt.app.service.PaydirtException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides where the store is: {@code --db}, else PAYDIRT_DB, else the user's data directory. */
public final class StoreLocation {
    private static final Pattern POSTGRES = Pattern.compile("(?i)\\s*+(?:jdbc:)?postgres(?:ql)?://");
    private static final Pattern OTHER_URL = Pattern.compile("(?i)\\s*+([a-z][a-z0-9+:]{1,30}):/");

    /** Connection settings, a mistyped URL, or a name and password: as a file's name, any could show a secret. */
    private static final Pattern CONNECTION =
            Pattern.compile("(?i)^\\s*+(?:host|hostaddr|port|user|dbname|service)\\s*+=" + "|password\\s*+="
                    + "|^\\s*+(?:jdbc:)?postgres(?:ql)?(?::|//)" + "|:[^:/\\\\@]*+@");

    private StoreLocation() {}

    /** Returns a PostgreSQL URL or an absolute path. */
    public static String resolve(@Nullable String option, Map<String, String> env, Path workingDirectory) {
        String given = option != null ? option : variable(env, "PAYDIRT_DB").orElse(null);
        if (given == null) {
            return dataDirectory(env, System.getProperty("os.name"))
                    .resolve("paydirt")
                    .resolve("paydirt.db")
                    .toString();
        }
        if (isPostgres(given)) {
            return given.strip();
        }
        Matcher url = OTHER_URL.matcher(given);
        if (given.isBlank() || url.lookingAt()) {
            throw PaydirtException.badInput("a store is a SQLite path or a postgresql:// URL, not "
                    + (given.isBlank() ? "an empty name" : "an address that begins " + url.group(1) + ":/"));
        }
        if (CONNECTION.matcher(given).find()) {
            throw PaydirtException.badInput(
                    "the store's name looks like connection settings, not a SQLite path; write them as postgresql://USER:PASSWORD@HOST/DATABASE");
        }
        try {
            Path path = given.startsWith("~/") ? home(env).resolve(given.substring(2)) : Path.of(given);
            return workingDirectory.resolve(path).toString();
        } catch (InvalidPathException e) {
            throw PaydirtException.badInput("the store's path is not valid: " + e.getReason());
        }
    }

    static boolean isPostgres(String location) {
        return POSTGRES.matcher(location).lookingAt();
    }

    static Path dataDirectory(Map<String, String> env, String os) {
        Optional<Path> chosen = variable(env, "XDG_DATA_HOME").map(Path::of).filter(Path::isAbsolute);
        if (chosen.isPresent()) {
            return chosen.get();
        }
        if (os.startsWith("Windows")) {
            return variable(env, "LOCALAPPDATA").map(Path::of).orElse(home(env).resolve("AppData/Local"));
        }
        return home(env).resolve(os.startsWith("Mac") ? "Library/Application Support" : ".local/share");
    }

    private static Path home(Map<String, String> env) {
        return Path.of(variable(env, "HOME").orElse(System.getProperty("user.home")));
    }

    private static Optional<String> variable(Map<String, String> env, String name) {
        return Optional.ofNullable(env.get(name)).filter(value -> !value.isBlank());
    }
}
