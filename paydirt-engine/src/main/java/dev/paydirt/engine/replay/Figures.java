package dev.paydirt.engine.replay;

/**
 * How good one ranking was. A figure that nothing defines is NaN.
 *
 * @param auc the chance that a won issue ranks above another issue of its month
 * @param won the share of each month's top 20 that was won; likewise {@code taken} and {@code gone}
 */
public record Figures(double auc, double won, double taken, double gone) {}
