package dev.paydirt.engine.scoring;

/** Written by the {@code fit} command of paydirt-bench. Do not edit. */
final class FittedWeights {
    static final String TABLE = "";

    private FittedWeights() {}
}
