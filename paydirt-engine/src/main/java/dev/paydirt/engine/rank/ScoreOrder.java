package dev.paydirt.engine.rank;

/** A stable radix sort of scores. Doubles of zero or more order as their bit patterns do. */
final class ScoreOrder {
    private static final int DIGIT_BITS = 11;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

    private ScoreOrder() {}

    /** Returns the positions of {@code scores}, highest first. */
    static int[] descending(double[] scores) {
        int size = scores.length;
        long[] keys = new long[size];
        int[] order = new int[size];
        for (int i = 0; i < size; i++) {
            keys[i] = ~Double.doubleToRawLongBits(scores[i]);
            order[i] = i;
        }
        long[] nextKeys = new long[size];
        int[] nextOrder = new int[size];
        for (int shift = 0; shift < Long.SIZE; shift += DIGIT_BITS) {
            int[] starts = new int[DIGIT_MASK + 2];
            for (long key : keys) {
                starts[digit(key, shift) + 1]++;
            }
            for (int digit = 1; digit < starts.length; digit++) {
                starts[digit] += starts[digit - 1];
            }
            for (int i = 0; i < size; i++) {
                int target = starts[digit(keys[i], shift)]++;
                nextKeys[target] = keys[i];
                nextOrder[target] = order[i];
            }
            long[] spareKeys = keys;
            int[] spareOrder = order;
            keys = nextKeys;
            order = nextOrder;
            nextKeys = spareKeys;
            nextOrder = spareOrder;
        }
        return order;
    }

    private static int digit(long key, int shift) {
        return (int) (key >>> shift) & DIGIT_MASK;
    }
}
