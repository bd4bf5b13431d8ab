package dev.paydirt.app.service.serve;

import dev.paydirt.app.service.IssueRef;
import dev.paydirt.app.service.sync.Remote;
import dev.paydirt.app.service.sync.RemoteFault;
import dev.paydirt.app.service.sync.Remotes;
import dev.paydirt.app.service.sync.Walk;
import dev.paydirt.engine.model.RepoName;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** GitHub as an offline server sees it: out of reach, so that a caller gets what is stored and a warning that says why. */
public final class Offline implements Remotes, Remote {
    private final String why;

    public Offline(String why) {
        this.why = why;
    }

    @Override
    public Remote home() {
        return this;
    }

    @Override
    public Remote of(RepoName repo) {
        return this;
    }

    @Override
    public RepoName onHome(RepoName repo) {
        return repo;
    }

    @Override
    public String address() {
        return "nowhere";
    }

    @Override
    public Optional<String> tokenOrigin() {
        return Optional.empty();
    }

    @Override
    public String tokenAdvice() {
        return why;
    }

    @Override
    public List<Quota> quotas() {
        return List.of();
    }

    @Override
    public Budget budget() {
        return Budget.AMPLE;
    }

    @Override
    public Check check(RepoName repo, Tags known) {
        throw halted();
    }

    @Override
    public Page read(RepoName repo, Walk walk) {
        throw halted();
    }

    @Override
    public Rules rules(RepoName repo) {
        throw halted();
    }

    @Override
    public Fates lookUp(RepoName repo, Set<Integer> numbers) {
        throw halted();
    }

    @Override
    public Found<Listed> ownedBy(String owner) {
        throw halted();
    }

    @Override
    public Found<Listed> starred() {
        throw halted();
    }

    @Override
    public Found<IssueRef> search(String query, List<RepoName> scope) {
        throw halted();
    }

    private RemoteFault halted() {
        return new RemoteFault(RemoteFault.Kind.HALTED, why);
    }
}
