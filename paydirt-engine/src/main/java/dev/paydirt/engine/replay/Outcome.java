package dev.paydirt.engine.replay;

/** What became of an issue that was open at a time T. It gets the first that applies. */
public enum Outcome {
    /** At T it had an assignee or an open fix. */
    TAKEN,
    /** An outsider who had not yet written on it opened a fix within 90 days of T, which merged within 180. */
    WON,
    /** Closed within 90 days of T in any other way. */
    GONE,
    IDLE
}
