package dev.paydirt.app.service.sync;

import dev.paydirt.app.service.Warning;
import dev.paydirt.engine.model.RepoName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Says what a sync could not do. */
final class SyncWarnings {
    private static final String STAGE = "sync";
    /** Beyond this many, repositories that one cause stopped share a warning. */
    private static final int MOST_APART = 20;

    private SyncWarnings() {}

    static List<Warning> of(List<RepoSync> syncs, Remotes remotes) {
        List<Warning> warnings = new ArrayList<>();
        Map<String, List<RepoName>> stopped = new LinkedHashMap<>();
        for (RepoSync sync : syncs) {
            String repo = sync.name().toString();
            sync.remarks().stream().distinct().forEach(remark -> warnings.add(new Warning(repo, STAGE, remark)));
            RemoteFault fault = sync.fault();
            if (fault == null) {
                leftOut(sync)
                        .ifPresent(parts ->
                                warnings.add(new Warning(repo, STAGE, parts + "; " + nextStep(sync, remotes))));
                continue;
            }
            List<RepoName> alike = stopped.computeIfAbsent(fault.reason(), reason -> new ArrayList<>());
            if (fault.isServerWide()) {
                alike.add(sync.name());
            }
            if (alike.size() <= MOST_APART) {
                warnings.add(new Warning(
                        repo,
                        STAGE,
                        fault.reason()
                                + leftOut(sync).map(parts -> "; " + parts).orElse("")));
            }
        }
        stopped.forEach((reason, repos) -> {
            if (repos.size() > MOST_APART) {
                List<RepoName> rest = repos.subList(MOST_APART, repos.size());
                String names =
                        rest.stream().limit(MOST_APART).map(RepoName::toString).collect(Collectors.joining(", "));
                warnings.add(new Warning(
                        "",
                        STAGE,
                        rest.size() + " more not synced (" + names + (rest.size() > MOST_APART ? ", ..." : "") + "): "
                                + reason));
            }
        });
        return warnings;
    }

    private static Optional<String> leftOut(RepoSync sync) {
        return Optional.of(sync.leftOut())
                .filter(parts -> !parts.isEmpty())
                .map(parts -> parts.stream()
                        .map(Walk.Part::description)
                        .collect(Collectors.joining(", ", "left out for now, wholly or in part: ", "")));
    }

    private static String nextStep(RepoSync sync, Remotes remotes) {
        if (sync.leftOut().contains(Walk.Part.HISTORY)) {
            return "`paydirt sync --history` continues";
        }
        Remote remote = remotes.of(sync.name());
        return "the next sync continues"
                + (remote.hasToken()
                        ? ""
                        : ". Without a token GitHub allows 60 requests an hour; " + remote.tokenAdvice());
    }
}
