package dev.paydirt.app.view;

/** The characters that a terminal acts on instead of showing. */
public final class Controls {
    private Controls() {}

    /** Whether it is a C0 or C1 control, a line or paragraph separator, or changes the direction of text. */
    public static boolean isControl(int c) {
        return Character.isISOControl(c)
                || c == 0x061c
                || c == 0x200e
                || c == 0x200f
                || (c >= 0x2028 && c <= 0x202e)
                || (c >= 0x2066 && c <= 0x2069);
    }
}
