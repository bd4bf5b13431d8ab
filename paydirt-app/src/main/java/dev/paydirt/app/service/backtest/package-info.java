/** Scores the ranking against what happened later in stored history. */
@NullMarked
package dev.paydirt.app.service.backtest;

import org.jspecify.annotations.NullMarked;
