package dev.paydirt.app.github;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where repositories write their rules for contributors. */
final class RuleFiles {
    /** In GitHub's order of precedence. */
    static final List<String> FOLDERS = List.of(".github", "", "docs");

    /** Asked for at once, so that only a file with a rarer name costs a request of its own. */
    static final List<String> USUAL = List.of(
            ".github/CONTRIBUTING.md",
            "CONTRIBUTING.md",
            "docs/CONTRIBUTING.md",
            "CONTRIBUTING.rst",
            ".github/AI_POLICY.md",
            "AI_POLICY.md",
            "docs/AI_POLICY.md",
            "AGENTS.md",
            "README.md",
            ".github/PULL_REQUEST_TEMPLATE.md",
            ".github/pull_request_template.md",
            ".loopover-miner.yml",
            ".github/.loopover-miner.yml",
            ".github/loopover-miner.yml",
            ".loopover-miner.json",
            ".github/.loopover-miner.json",
            ".github/loopover-miner.json");

    private static final String PROSE = "(?:\\.(?:md|markdown|mdx|rst|txt|adoc))?";

    /** What a file is, told by its name; the most authoritative first. */
    enum Kind {
        OWNER_FILE("\\.?loopover-miner\\.(?:ya?ml|json)"),
        AI_POLICY(
                "(?:(?:gen(?:erative)?[-_]?)?ai|llms?)(?:[-_](?:usage|use|tools?|contributions?))?[-_]?(?:policy|guidelines|usage)"
                        + PROSE),
        CONTRIBUTING("contributing" + PROSE),
        AGENTS("agents\\.md"),
        PULL_REQUEST_TEMPLATE("pull_request_template\\.md"),
        README("readme\\.md");

        private final Pattern name;

        Kind(String name) {
            this.name = Pattern.compile(name, Pattern.CASE_INSENSITIVE);
        }

        /** Whether it is too seldom the place of a rule to be worth a request of its own. */
        boolean isLongShot() {
            return this == README || this == PULL_REQUEST_TEMPLATE;
        }

        /** Whether the owner's {@code .github} repository supplies it for those that have none. */
        boolean isInherited() {
            return this == AI_POLICY || this == CONTRIBUTING || this == PULL_REQUEST_TEMPLATE;
        }
    }

    private RuleFiles() {}

    static Optional<Kind> kindOf(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return Stream.of(Kind.values())
                .filter(kind ->
                        kind.name.matcher(name).matches() && !(kind == Kind.OWNER_FILE && path.startsWith("docs/")))
                .findFirst();
    }

    static String path(String folder, String name) {
        return folder.isEmpty() ? name : folder + "/" + name;
    }
}
