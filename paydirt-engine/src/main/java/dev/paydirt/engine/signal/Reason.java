package dev.paydirt.engine.signal;

import org.jspecify.annotations.Nullable;

/**
 * One thing that a signal noticed.
 *
 * @param factor the factor it bears on
 * @param code a stable name for its kind
 * @param text a sentence with the evidence; it may quote labels and logins, which are untrusted text
 * @param effect what it multiplies the score by: above 1 helps, 1 is a note, 0 is fatal
 * @param url where to check the evidence, if that is not the issue itself
 */
public record Reason(
        Factor factor,
        String code,
        String text,
        double effect,
        @Nullable String url) {}
