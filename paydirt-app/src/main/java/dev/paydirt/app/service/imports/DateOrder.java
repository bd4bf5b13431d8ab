package dev.paydirt.app.service.imports;

/** Which comes first in a date such as 03/04/2026. */
public enum DateOrder {
    DMY,
    MDY
}
