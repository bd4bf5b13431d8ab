/**
 * A portfolio queue: work in one bucket per repository, handed out within WIP caps and spread over the repositories.
 *
 * <p>This is bookkeeping only. It enforces nothing and writes nothing: a caller that needs the caps to hold between
 * threads or processes must take a lock, ask {@link dev.paydirt.engine.portfolio.PortfolioQueue#nextEligibleItems} and
 * record the answer itself.
 */
@NullMarked
package dev.paydirt.engine.portfolio;

import org.jspecify.annotations.NullMarked;
