package dev.paydirt.app.service.sync;

/** Says what a sync could not do, and what the user is left with. */
final class SyncWarnings {
    private static final String STAGE = "sync";
    /** Beyond this many, repositories that one cause stopped share a warning. */
    private static final int MOST_APART = 20;

    private SyncWarnings() {}

    static List<Warning> of(List<RepoSync> syncs, Remotes remotes, Instant now) {
        List<Warning> warnings = new ArrayList<>();
        Map<String, List<RepoName>> stopped = new LinkedHashMap<>();
        for (RepoSync sync : syncs) {
            String repo = sync.name().toString();
            sync.remarks().stream().distinct().forEach(remark -> warnings.add(new Warning(repo, STAGE, remark)));
            RemoteFault fault = sync.fault();
            if (fault == null) {
                leftOut(sync).ifPresent(parts -> warnings.add(new Warning(repo, STAGE, parts + "; " + nextStep(sync, remotes))));
                continue;
            }
            List<RepoName> alike = stopped.computeIfAbsent(fault.reason(), reason -> new ArrayList<>());
            if (fault.stopsEverything()) {
                alike.add(sync.name());
            }
            if (alike.size() <= MOST_APART) {
                warnings.add(new Warning(repo, STAGE, fault.reason() + leftOut(sync).map(parts -> "; " + parts).orElse("") + age(sync, now)));
            }
        }
        stopped.forEach((reason, repos) -> {
            if (repos.size() > MOST_APART) {
                List<RepoName> rest = repos.subList(MOST_APART, repos.size());
                String names = rest.stream().limit(MOST_APART).map(RepoName::toString).collect(Collectors.joining(", "));
                warnings.add(new Warning("", STAGE, rest.size() + " more not synced (" + names + (rest.size() > MOST_APART ? ", ..." : "") + "): " + reason));
            }
        });
        return warnings;
    }

    private static Optional<String> leftOut(RepoSync sync) {
        return Optional.of(sync.leftOut())
                .filter(parts -> !parts.isEmpty())
                .map(parts -> parts.stream().map(Walk.Part::description).collect(Collectors.joining(", ", "left out for now, wholly or in part: ", "")));
    }

    private static String nextStep(RepoSync sync, Remotes remotes) {
        if (sync.leftOut().contains(Walk.Part.HISTORY)) {
            return "`paydirt sync --history` continues";
        }
        Remote remote = remotes.of(sync.name());
        return "the next sync continues" + (remote.hasToken() ? "" : ". Without a token GitHub allows 60 requests an hour; " + remote.tokenAdvice());
    }

    private static String age(RepoSync sync, Instant now) {
        if (sync.syncedAt().equals(Instant.EPOCH) || sync.entry().status() != SyncReport.Status.FAILED) {
            return "";
        }
        Duration age = Duration.between(sync.syncedAt(), now).abs();
        String old = age.toDays() >= 2 ? age.toDays() + " days" : age.toHours() >= 2 ? age.toHours() + " hours" : age.toMinutes() + " min";
        return "; the stored data is " + old + " old (synced " + sync.syncedAt().truncatedTo(ChronoUnit.SECONDS) + ")";
    }
}
