package dev.paydirt.engine.model;

/** A kind of work. */
public enum Lane {
    BUG,
    FEATURE,
    DOCS,
    TESTS,
    REFACTOR,
    PERFORMANCE,
    BUILD
}
