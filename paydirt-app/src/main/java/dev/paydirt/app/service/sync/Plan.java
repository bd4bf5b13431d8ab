package dev.paydirt.app.service.sync;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The walks that one repository still needs, and the order in which to take them. */
final class Plan {
    private final List<Walk> walks;
    private final Set<Walk> setAside = new HashSet<>();

    Plan(List<Walk> pending) {
        walks = new ArrayList<>(pending);
    }

    List<Walk> walks() {
        return List.copyOf(walks);
    }

    boolean has(Predicate<Walk.Part> kind) {
        return walks.stream().map(Walk::part).anyMatch(kind);
    }

    /** Two walks over one list that have not begun become one, which goes as far back as either. */
    void add(Walk walk) {
        for (int i = 0; i < walks.size(); i++) {
            Walk other = walks.get(i);
            if (other.part() == walk.part()
                    && other.cursor().isEmpty()
                    && walk.cursor().isEmpty()) {
                walks.set(i, other.since().isAfter(walk.since()) ? walk : other);
                return;
            }
        }
        walks.add(walk);
    }

    /** What follows goes to the back, so that one long list does not keep the others waiting. */
    void advance(Walk done, List<Walk> next) {
        walks.remove(done);
        next.forEach(this::add);
    }

    /** Keeps a walk for the next sync, but not for this one. */
    void setAside(Walk walk) {
        setAside.add(walk);
    }

    Optional<Walk> next(Predicate<Walk> affordable) {
        return walks.stream()
                .filter(walk -> !setAside.contains(walk) && affordable.test(walk))
                .min(Comparator.comparing(Plan::priority));
    }

    /** Those that are not urgent share the last place, and so go in the order of the list. */
    private static Walk.Part priority(Walk walk) {
        return walk.urgent() || walk.part() == Walk.Part.HISTORY ? walk.part() : Walk.Part.EVENTS;
    }
}
