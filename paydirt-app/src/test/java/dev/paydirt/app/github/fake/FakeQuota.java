package dev.paydirt.app.github.fake;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** GitHub's hourly quotas. */
final class FakeQuota {
    final AtomicInteger spent = new AtomicInteger();

    private final Clock clock;
    private final Map<String, Integer> limits =
            new HashMap<>(Map.of("core", 5000, "graphql", 5000, "search", 30, "anonymous", 60));
    private final Map<String, Integer> used = new HashMap<>();
    private Instant resetAt = Instant.EPOCH;

    FakeQuota(Clock clock) {
        this.clock = clock;
    }

    synchronized void limit(String bucket, int limit) {
        limits.put(bucket, limit);
    }

    synchronized FakeReply charge(String bucket, int cost, FakeReply reply) {
        FakeReply result = reply;
        if (state(bucket).get("remaining") == 0) {
            result = bucket.equals("graphql")
                    ? FakeReply.graphQlError("RATE_LIMITED", "API rate limit exceeded")
                    : FakeReply.error(403, "API rate limit exceeded");
        } else {
            used.merge(bucket, cost, Integer::sum);
            spent.addAndGet(cost);
        }
        for (Map.Entry<String, Long> figure : state(bucket).entrySet()) {
            result = result.with("x-ratelimit-" + figure.getKey(), figure.getValue());
        }
        return result;
    }

    synchronized FakeReply report(boolean authenticated) {
        Map<String, Long> core = state(authenticated ? "core" : "anonymous");
        return FakeReply.of(
                200,
                Map.of(
                        "rate",
                        core,
                        "resources",
                        Map.of("core", core, "graphql", state("graphql"), "search", state("search"))));
    }

    private Map<String, Long> state(String bucket) {
        if (!clock.instant().isBefore(resetAt)) {
            resetAt = clock.instant().plus(Duration.ofHours(1));
            used.clear();
        }
        long limit = limits.get(bucket);
        long spentHere = used.getOrDefault(bucket, 0);
        // The JDK's server stamps Date from the system clock, and the two must agree.
        long reset =
                Instant.now().plus(Duration.between(clock.instant(), resetAt)).getEpochSecond();
        return Map.of("limit", limit, "used", spentHere, "remaining", Math.max(0, limit - spentHere), "reset", reset);
    }
}
