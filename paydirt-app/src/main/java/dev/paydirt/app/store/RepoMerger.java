package dev.paydirt.app.store;

/** Lets the owner of tables that refer to {@code repo} keep its rows when two repositories turn out to be one. */
@FunctionalInterface
public interface RepoMerger {
    /** Moves rows from one id to the other. It runs in the rename's transaction, just before {@code from} is deleted. */
    void merge(Sql sql, long from, long into);
}
