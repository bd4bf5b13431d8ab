package dev.paydirt.app.cli;

import dev.paydirt.app.service.find.Lens;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that change how issues are judged. */
final class LensOptions {
    @Option(
            names = "--lane",
            split = ",",
            paramLabel = "LANE",
            description = "Prefer this kind of work: bug, feature, docs, tests, refactor, performance or build.")
    private List<String> lanes = new ArrayList<>();

    @Option(
            names = "--language",
            split = ",",
            paramLabel = "NAME",
            description = "Prefer repositories in this programming language.")
    private List<String> languages = new ArrayList<>();

    @Option(
            names = "--as-of",
            paramLabel = "TIME",
            description = "Use only what was known then, such as 2026-03-01 (UTC). Implies --offline.")
    private @Nullable Instant asOf;

    Lens lens() {
        return new Lens(asOf, lanes.stream().map(Lens::lane).collect(Collectors.toSet()), languages, false);
    }
}
