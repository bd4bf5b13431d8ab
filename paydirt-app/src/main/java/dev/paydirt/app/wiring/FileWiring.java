package dev.paydirt.app.wiring;

import dev.paydirt.app.files.FactorFiles;
import dev.paydirt.app.files.RecordFiles;
import dev.paydirt.app.service.imports.FactorSource;
import dev.paydirt.app.service.imports.RecordSource;

/** Wires the readers of files. */
final class FileWiring {
    private FileWiring() {}

    static RecordSource records(Components components) {
        return new RecordFiles(
                components.terminal().workingDirectory(), components.terminal().in());
    }

    static FactorSource factors(Components components) {
        return new FactorFiles(
                components.terminal().workingDirectory(), components.terminal().in());
    }
}
