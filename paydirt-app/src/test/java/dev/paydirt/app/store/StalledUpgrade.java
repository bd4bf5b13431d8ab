package dev.paydirt.app.store;

import dev.paydirt.app.service.Progress;
import java.io.OutputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Map;

/** Opens a store, and stops once the migrations' scripts have run but the new version is not yet recorded. */
final class StalledUpgrade {
    static final String STALLED = "stalled";

    private StalledUpgrade() {}

    static Backend backend(String store) {
        return StoreLocation.isPostgres(store)
                ? new PostgresBackend(PostgresUrl.parse(store, Map.of()))
                : new SqliteBackend(Path.of(store), Progress.NONE);
    }

    public static void main(String[] args) {
        Backend real = backend(args[0]);
        InvocationHandler stalling = (proxy, method, arguments) -> {
            if (method.getName().equals("setVersion")) {
                System.out.println(STALLED);
                System.in.transferTo(OutputStream.nullOutputStream());
            }
            return method.invoke(real, arguments);
        };
        Database.open((Backend) Proxy.newProxyInstance(
                        Backend.class.getClassLoader(), new Class<?>[] {Backend.class}, stalling))
                .close();
    }
}
