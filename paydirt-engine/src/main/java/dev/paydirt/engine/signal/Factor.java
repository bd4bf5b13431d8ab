package dev.paydirt.engine.signal;

/** The five factors of a score. */
public enum Factor {
    POTENTIAL("potential"),
    FEASIBILITY("feasibility"),
    LANE_FIT("laneFit"),
    FRESHNESS("freshness"),
    DUP_RISK("dupRisk");

    private final String key;

    Factor(String key) {
        this.key = key;
    }

    /** Returns the factor's name in the formula and in JSON. */
    public String key() {
        return key;
    }
}
