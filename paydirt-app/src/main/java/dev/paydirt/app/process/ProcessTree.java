package dev.paydirt.app.process;

import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * A child process and all that it started.
 *
 * @param leadsGroup whether it leads a process group, which also holds descendants whose parents have exited
 */
record ProcessTree(Process root, boolean leadsGroup) {
    private static final Duration GRACE = Duration.ofSeconds(3);
    private static final Duration POLL = Duration.ofMillis(20);

    /** Asks them all to end, and after a moment's grace kills what is left. */
    void stop() {
        Set<ProcessHandle> members = new LinkedHashSet<>(List.of(root.toHandle()));
        addDescendants(members);
        // One signal each: a second would cut short the tidying-up that the first began.
        if (!signalGroup("TERM")) {
            members.forEach(ProcessHandle::destroy);
        }
        long deadline = System.nanoTime() + GRACE.toNanos();
        while (members.stream().anyMatch(ProcessHandle::isAlive) && System.nanoTime() - deadline < 0) {
            LockSupport.parkNanos(POLL.toNanos());
        }
        addDescendants(members);
        signalGroup("KILL");
        members.forEach(ProcessHandle::destroyForcibly);
        root.onExit().join();
    }

    private static void addDescendants(Set<ProcessHandle> members) {
        members.addAll(members.stream()
                .filter(ProcessHandle::isAlive)
                .flatMap(ProcessHandle::descendants)
                .toList());
    }

    /** Java cannot signal a group, and only a shell is sure to have `kill`. */
    private boolean signalGroup(String signal) {
        try {
            return leadsGroup
                    && new ProcessBuilder("/bin/sh", "-c", "kill -s " + signal + " -- -" + root.pid())
                                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                                    .start()
                                    .onExit()
                                    .join()
                                    .exitValue()
                            == 0;
        } catch (IOException noShell) {
            return false;
        }
    }
}
