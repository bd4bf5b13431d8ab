package dev.paydirt.app.view;

import dev.paydirt.app.service.sync.Doctor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The doctor's checks; {@code ok} unless one failed. */
public record DoctorView(boolean ok, List<Check> checks) {
    /** One check; {@code fix} is null if there is nothing to add to the detail. */
    public record Check(
            String name,
            Doctor.Status status,
            String detail,
            @Nullable String fix) {}

    public static DoctorView of(List<Doctor.Finding> findings) {
        return new DoctorView(
                findings.stream().noneMatch(finding -> finding.status() == Doctor.Status.FAILED),
                findings.stream()
                        .map(finding -> new Check(
                                finding.name(),
                                finding.status(),
                                finding.detail(),
                                finding.fix().isEmpty() ? null : finding.fix()))
                        .toList());
    }
}
