/** The backtest: history in, figures out. Not public API. */
@NullMarked
package dev.paydirt.engine.replay;

import org.jspecify.annotations.NullMarked;
