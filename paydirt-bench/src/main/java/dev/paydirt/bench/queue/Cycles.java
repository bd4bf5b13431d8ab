package dev.paydirt.bench.queue;

import java.sql.SQLException;

/** A queue that can be timed, one claim-then-done cycle after another. */
interface Cycles extends AutoCloseable {
    /** Does one cycle. Each thread passes a number of its own, from 0. */
    void cycle(int worker) throws SQLException;

    @Override
    void close() throws SQLException;
}
