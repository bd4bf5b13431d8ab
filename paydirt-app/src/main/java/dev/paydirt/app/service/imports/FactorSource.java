package dev.paydirt.app.service.imports;

/** Reads rows of five factors. */
public interface FactorSource {
    /** Reads a file, or standard input for {@code -}. Bad input is a {@code PaydirtException} that names row and field. */
    FactorTable read(String file);
}
