package dev.paydirt.engine.rank;

/** A candidate that carries its own five factors. */
public interface Rankable {
    /** Returns the factors to rank this candidate by. */
    OpportunityRankInput rankInput();
}
