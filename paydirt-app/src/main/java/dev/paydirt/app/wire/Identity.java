package dev.paydirt.app.wire;

import dev.paydirt.app.service.Addresses;
import dev.paydirt.app.service.IssueRef;
import dev.paydirt.engine.model.RepoName;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Which issue or pull request a record is about, as far as it says.
 *
 * @param number 0 if it gives none
 * @param link the link that it was read from; empty if none
 */
record Identity(@Nullable RepoName repo, int number, String link) {
    private static final List<Field> LINKS = List.of(
            Field.URL, Field.ISSUE, Field.PULL_URL, Field.NUMBER, Field.ISSUE_NUMBER, Field.LOOSE_NUMBER, Field.ID);

    private static final Pattern HYPERLINK =
            Pattern.compile("(?:=HYPERLINK\\(\"|\\[[^]]*+]\\(|<)(https?://[^\")>]++).*+", Pattern.CASE_INSENSITIVE);

    static Identity of(Fields fields) {
        boolean numbered =
                fields.filled(Field.NUMBER) || fields.filled(Field.ISSUE_NUMBER) || fields.filled(Field.LOOSE_NUMBER);
        for (Field field : LINKS) {
            if (field == Field.PULL_URL && numbered && !fields.filled(Field.NUMBER)) {
                continue;
            }
            String link = target(fields.word(field));
            Optional<IssueRef> ref = link.indexOf('/') < 0 ? Optional.empty() : IssueLinks.find(link);
            Integer stated = Values.count(fields.get(Field.NUMBER));
            if (ref.isPresent()
                    && (field != Field.PULL_URL
                            || stated == null
                            || stated == ref.get().number())) {
                return new Identity(ref.get().repo(), stated == null ? ref.get().number() : stated, link);
            }
        }
        return new Identity(repo(fields), number(fields), "");
    }

    boolean linksToPull() {
        return thread().equals("pull");
    }

    /** The API also serves pull requests under /issues, so only a web link tells. */
    boolean linksToIssue() {
        return thread().equals("issues") && !link.contains("/repos/");
    }

    /** The last match, because an owner or a repository may be called "pull" too. */
    private String thread() {
        int issues = link.lastIndexOf("/issues/");
        int pull = Math.max(link.lastIndexOf("/pull/"), link.lastIndexOf("/pulls/"));
        return pull > issues ? "pull" : issues >= 0 ? "issues" : "";
    }

    private static String target(String cell) {
        if (cell.isEmpty() || cell.startsWith("http")) {
            return cell;
        }
        Matcher wrapped = HYPERLINK.matcher(cell);
        return wrapped.matches() ? wrapped.group(1) : cell;
    }

    private static int number(Fields fields) {
        for (Field field : List.of(Field.NUMBER, Field.ISSUE_NUMBER, Field.LOOSE_NUMBER)) {
            Integer number = field == Field.LOOSE_NUMBER ? Values.count(fields.get(field)) : fields.count(field);
            if (number != null) {
                return number;
            }
        }
        // In GitHub's own records "id" is a database key, but those also have a number.
        Integer last = Values.count(fields.get(Field.ISSUE));
        if (last == null && fields.has(Field.TITLE) && !fields.has(Field.NUMBER)) {
            last = Values.count(fields.get(Field.ID));
        }
        return last == null ? 0 : last;
    }

    private static @Nullable RepoName repo(Fields fields) {
        JsonNode repo = fields.get(Field.REPO);
        if (!repo.isObject()) {
            return named(fields.word(Field.REPO), fields.word(Field.REPO_OWNER));
        }
        for (String property : List.of("html_url", "url", "nameWithOwner", "full_name", "name")) {
            JsonNode owner = repo.path("owner");
            RepoName name = named(
                    Values.word(repo.path(property)), Values.word(owner.isObject() ? owner.path("login") : owner));
            if (name != null) {
                return name;
            }
        }
        return null;
    }

    private static @Nullable RepoName named(String name, String owner) {
        if (name.isEmpty()) {
            return null;
        }
        return Addresses.findRepo(name.contains("/") || owner.isEmpty() ? name : owner + "/" + name)
                .orElse(null);
    }
}
