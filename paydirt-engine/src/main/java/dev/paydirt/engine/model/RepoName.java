package dev.paydirt.engine.model;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A repository's name, in lower case because GitHub ignores case.
 *
 * @param host the host of its web address
 * @param owner the user or organisation
 * @param name the repository itself
 */
public record RepoName(String host, String owner, String name) implements Comparable<RepoName> {
    /** The host that a name leaves out. */
    public static final String DEFAULT_HOST = "github.com";

    private static final Pattern HOST = Pattern.compile("[a-z0-9][a-z0-9.-]{0,252}(?::\\d{1,5})?");
    private static final Pattern PART = Pattern.compile("(?!\\.\\.?$)[a-z0-9_.-]{1,100}");

    /** Lowers the case, and refuses what cannot be part of a GitHub address. */
    public RepoName {
        host = host.toLowerCase(Locale.ROOT);
        owner = owner.toLowerCase(Locale.ROOT);
        name = name.toLowerCase(Locale.ROOT);
        if (!HOST.matcher(host).matches()
                || !PART.matcher(owner).matches()
                || !PART.matcher(name).matches()) {
            throw new IllegalArgumentException("not a repository name: " + host + "/" + owner + "/" + name);
        }
    }

    /**
     * Reads {@code OWNER/REPO} or {@code HOST/OWNER/REPO}.
     *
     * @throws IllegalArgumentException if the text is neither
     */
    public static RepoName parse(String text) {
        String[] parts = text.strip().split("/", -1);
        return switch (parts.length) {
            case 2 -> new RepoName(DEFAULT_HOST, parts[0], parts[1]);
            case 3 -> new RepoName(parts[0], parts[1], parts[2]);
            default -> throw new IllegalArgumentException("not a repository name: " + text);
        };
    }

    /** Returns the web address. */
    public String url() {
        return "https://" + host + "/" + owner + "/" + name;
    }

    @Override
    public int compareTo(RepoName other) {
        return toString().compareTo(other.toString());
    }

    /** Returns the name as {@link #parse} reads it. */
    @Override
    public String toString() {
        return (host.equals(DEFAULT_HOST) ? "" : host + "/") + owner + "/" + name;
    }
}
