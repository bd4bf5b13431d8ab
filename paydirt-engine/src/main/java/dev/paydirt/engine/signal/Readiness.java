package dev.paydirt.engine.signal;

/** An issue's verdict in the issue-quality report, which follows from its {@code feasibility}. */
public enum Readiness {
    /** An outsider can start from what is written. */
    READY,
    /** Reproduce it, or ask, before starting. */
    NEEDS_PROOF,
    /** Not something that an outsider can finish. */
    DO_NOT_USE;

    /** Returns the verdict for a feasibility in [0, 1]. */
    public static Readiness of(double feasibility) {
        if (feasibility >= 0.6) {
            return READY;
        }
        return feasibility >= 0.3 ? NEEDS_PROOF : DO_NOT_USE;
    }
}
