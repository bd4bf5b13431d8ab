package dev.paydirt.app.service.history;

/** Where records come from, which decides between two that speak of the same moment. */
public enum Source {
    /** A file may be thin or cut short, so it only fills in what is missing. */
    IMPORT,
    /** GitHub itself has the last word, so whatever it states replaces what is stored. */
    SYNC
}
