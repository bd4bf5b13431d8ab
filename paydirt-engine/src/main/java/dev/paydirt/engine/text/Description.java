package dev.paydirt.engine.text;

import java.util.List;

/**
 * What an issue's description says.
 *
 * @param words how many words of prose the reporter wrote, the template's aside
 * @param trace the fingerprint of its stack trace; 0 if it has none
 */
public record Description(
        long cues, int words, int checkboxes, int trace, Terms terms, List<String> paths, List<Reference> references) {}
