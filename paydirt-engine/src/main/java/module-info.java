/**
 * Ranks issues and picks work from a portfolio. The engine is pure: it does no IO and reads no clock, so the time is
 * always an argument.
 */
module dev.paydirt.engine {
    requires static org.jspecify;

    exports dev.paydirt.engine.model;
    exports dev.paydirt.engine.portfolio;
    exports dev.paydirt.engine.rank;
    exports dev.paydirt.engine.signal;
}
