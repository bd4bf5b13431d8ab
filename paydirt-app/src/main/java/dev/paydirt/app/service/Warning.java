package dev.paydirt.app.service;

/**
 * Something that went wrong, or is missing, without stopping the work.
 *
 * @param repo the repository or target that it concerns; empty if none
 * @param stage a short word for the step, such as {@code sync} or {@code data}
 */
public record Warning(String repo, String stage, String message) {
    @Override
    public String toString() {
        return repo.isEmpty() ? message : repo + ": " + message;
    }
}
