package dev.paydirt.engine.text;

import java.util.List;

/** What a comment says. */
public record Message(long cues, List<Reference> references) {}
