package dev.paydirt.engine.rank;

/**
 * A candidate with its score.
 *
 * @param <T> the candidate's type
 * @param candidate the caller's own object, unchanged
 * @param rankScore the score, in [0, 1]
 */
public record Ranked<T>(T candidate, double rankScore) {}
