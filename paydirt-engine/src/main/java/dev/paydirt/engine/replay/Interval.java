package dev.paydirt.engine.replay;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** A figure with the middle 95% of its resampled values. */
public record Interval(double value, double low, double high) {
    private static final double TAIL = 0.025;

    /** The first of {@code samples} is the figure itself. Resamples in which it is undefined are passed over. */
    public static <T> Interval of(List<T> samples, ToDoubleFunction<T> figure) {
        double[] sorted = samples.stream()
                .skip(1)
                .mapToDouble(figure)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        double value = figure.applyAsDouble(samples.get(0));
        int cut = (int) (sorted.length * TAIL);
        return sorted.length == 0
                ? new Interval(value, value, value)
                : new Interval(value, sorted[cut], sorted[sorted.length - 1 - cut]);
    }
}
