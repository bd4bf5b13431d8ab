package dev.paydirt.app.web.page;

import dev.paydirt.app.service.history.StoredRepo;
import java.util.List;

/** The stored repositories. */
public record RepositoriesPage(Frame frame, List<StoredRepo> repos) {}
