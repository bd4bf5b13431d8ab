package dev.paydirt.app.service.sync;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Small facts that one process leaves for the next, such as how long to stay quiet. */
public interface Notes {
    Optional<String> note(String key);

    void putNote(String key, String value);

    /** Notes that end with the process, for when there is no store. */
    static Notes inMemory() {
        Map<String, String> notes = new ConcurrentHashMap<>();
        return new Notes() {
            @Override
            public Optional<String> note(String key) {
                return Optional.ofNullable(notes.get(key));
            }

            @Override
            public void putNote(String key, String value) {
                notes.put(key, value);
            }
        };
    }
}
