package dev.paydirt.engine.text;

/** Something that a text says or holds. A set of cues is a bit mask, which is stored: append, or raise the codec's version. */
public enum Cue {
    CLAIM,
    OFFER,
    WITHDRAWAL,
    INVITATION,
    ASKS_INFO,
    DISMISSAL,
    ALREADY_FIXED,
    CONFIRMATION,
    AUTOMATED,
    PROPOSED_FIX,
    STEPS,
    QUESTION,
    TRACKING,
    DISCUSSION,
    INTERMITTENT,
    SMALL_CHANGE,
    PLACEHOLDER,
    UNFILLED,
    CODE,
    CODE_LINK,
    PATCH,
    BUG,
    FEATURE,
    DOCS,
    TESTS,
    REFACTOR,
    PERFORMANCE,
    BUILD;

    @SuppressWarnings("EnumOrdinal") // The ordinal is the bit.
    public long bit() {
        return 1L << ordinal();
    }

    public boolean in(long cues) {
        return (cues & bit()) != 0;
    }
}
